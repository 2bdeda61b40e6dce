#pragma once

#include "models/questions/QuestionsGame.h"

#include <QCoreApplication>

namespace parlor {

/// What the window says about a round.
class QuestionsWording {
    Q_DECLARE_TR_FUNCTIONS(QuestionsWording)

public:
    static QString replyName(Reply reply);
    /// The letter that gives the reply; the digits 1 to 5 do so in every language.
    static QString replyKey(Reply reply);

    /// A question as it is, an answer as a guess.
    static QString prompt(const QuestionNode& node);
    /// The small line above: which turn it is, or who has won.
    static QString caption(const QuestionsGame& game);
    /// The large line.
    static QString headline(const QuestionsGame& game);
    /// What is worth adding below it, such as the replies that differed from the tree; may be empty.
    static QString detail(const QuestionsGame& game);
    static QString sureness(const QuestionsGame& game, const Hunch& hunch);
    static QString percent(double share);

    static QString questionRequest(const QuestionsGame& game);
    static QString sideRequest(const QuestionsGame& game);

private:
    static QString disagreements(const QuestionsGame& game);
};

} // namespace parlor

#pragma once

#include "models/questions/tree/QuestionTree.h"
#include "models/questions/world/ThingFinder.h"

#include <QCoreApplication>

namespace parlor {

/// The words that every way to play 20 Questions shares.
class QuestionsWording {
    Q_DECLARE_TR_FUNCTIONS(QuestionsWording)

public:
    /// In which the World speaks in this window.
    static WorldLanguage language();

    /// As a person gives it.
    static QString replyName(Reply reply);
    /// As the World's table has it: "Usually" where a person says "Probably".
    static QString knownReplyName(Reply reply);
    /// The letter that gives the reply; the digits 1 to 5 do so in every language.
    static QString replyKey(Reply reply);

    /// "Is it an owl?"
    static QString guess(const ThingName& name);
    /// For a name whose article is not known.
    static QString quotedGuess(const QString& name);
    /// A question as it is, and a thing as a guess.
    static QString prompt(const World& world, NodeId topic);
    /// A turn's line in a list; `place` counts from 0.
    static QString numbered(int place, const QString& prompt);
    /// A completion, with the thing's own name if another of its names matched.
    static QString match(const ThingFinder::Match& match, const QString& ownName);
    /// A suggested question, with the new answer's reply.
    static QString lesson(const Lesson& lesson);
    static QString percent(double share);
};

} // namespace parlor

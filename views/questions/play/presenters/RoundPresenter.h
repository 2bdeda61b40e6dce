#pragma once

#include "models/questions/RoundTurn.h"

#include <QObject>

#include <functional>

namespace parlor {

/// In the order of their buttons.
enum class RoundCommand { Tell, Ask, GoOn, PlayAgain, TeachAnyway, Insist, Hint, GiveUp };

/// All that is on show at one moment of a round.
struct RoundScene {
    enum class Replies {
        None,
        YesOrNo,
        FirmOfFive, ///< all five keep their places, and only yes and no can be given
        Five,
    };
    struct Turn {
        QString prompt;
        Reply reply = Reply::DontKnow;
        QString replyName;
        bool isDisagreed = false;
    };
    struct Suspect {
        QString name;
        double chance = 0;
    };

    QString heading; ///< the page's
    QString hints;
    QString caption; ///< the small line above: which turn it is, or who has won
    QString headline;
    QString detail;
    QString sureness;
    int turn = 0;
    int turnLimit = 1;
    QString field; ///< what to type; empty if nothing is to be typed
    Replies replies = Replies::None;
    QList<RoundCommand> commands;
    std::optional<bool> canGoBack; ///< nothing where there is no such thing
    QList<Turn> turns;             ///< the last ones, numbered
    QList<Suspect> suspects;

    bool accepts(Reply reply) const {
        return replies == Replies::Five || (replies != Replies::None && (reply == Reply::Yes || reply == Reply::No));
    }
};

/// A row below the field.
struct RoundSuggestion {
    QString text;
    std::function<void()> take; ///< empty for a row that only says something
};

/// Puts one way to play into words, and passes on what the person does, so that one dialog serves them all.
class RoundPresenter : public QObject {
    Q_OBJECT

public:
    static constexpr int mostSuggestions = 4;

    using QObject::QObject;

    virtual RoundScene scene() const = 0;
    virtual QList<RoundSuggestion> suggestions(const QString& typed) = 0;
    virtual void perform(RoundCommand command, const QString& typed) = 0;
    virtual void reply(Reply /*reply*/, const QString& /*typed*/) {}
    virtual void back() {}

signals:
    void sceneChanged();
};

} // namespace parlor

#pragma once

#include "models/common/Result.h"
#include "models/questions/world/play/YouGuessGame.h"

#include <QObject>
#include <QVariantMap>

namespace parlor {

/// The chosen rules, and what it takes to bring an unfinished round of You guess back.
struct SavedYouGuess {
    YouGuessRules rules;
    std::uint64_t seed = 0;
    QString secret; ///< empty unless a round is under way
    QStringList turns;
    bool wasHelped = false;

    QVariantMap toMap() const;
    static Result<SavedYouGuess> fromMap(const QVariantMap& map);
};

/// The window's round of You guess, over the shipped World.
class YouGuessRound : public QObject {
    Q_OBJECT

public:
    YouGuessRound(std::function<std::uint64_t()> nextSeed, const SavedYouGuess& saved);

    const YouGuessGame& game() const { return m_game; }
    /// Whether the player has asked for a hint since the last turn.
    bool showsHint() const { return m_showsHint; }
    SavedYouGuess saved() const;

    void start(const YouGuessRules& rules);
    void play(NodeId topic);
    void takeHint();
    void giveUp();

signals:
    void turnChanged();
    /// Once a round, and not for one that was left.
    void finished();

private:
    void step(const std::function<void()>& move);

    std::function<std::uint64_t()> m_nextSeed;
    YouGuessGame m_game;
    bool m_showsHint = false;
};

} // namespace parlor

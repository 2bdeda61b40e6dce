#pragma once

#include "models/connect4/MoveHistory.h"
#include "models/records/GameRecord.h"

#include <QObject>

namespace parlor {

/// A player keeps their colour from game to game, whoever starts.
enum class DiscColour { Red, Yellow };

constexpr DiscColour otherColour(DiscColour colour) {
    return colour == DiscColour::Red ? DiscColour::Yellow : DiscColour::Red;
}

constexpr int indexOf(DiscColour colour) {
    return static_cast<int>(colour);
}

/// One seat of a Connect Four game. A player chooses a move and signals it; only the game makes it.
class Player : public QObject {
    Q_OBJECT

public:
    Player(PlayerName name, DiscColour colour) : m_name(std::move(name)), m_colour(colour) {}

    /// The name under which results are kept.
    const PlayerName& name() const { return m_name; }
    void setName(const PlayerName& name) { m_name = name; }
    /// The colour of the player's discs.
    DiscColour colour() const { return m_colour; }
    /// Wins, losses, ties and streaks in the variant being played.
    const Standing& record() const { return m_record; }
    void setRecord(const Standing& record) { m_record = record; }
    /// Whether the moves come from a person.
    bool isHuman() const { return !m_name.isComputer; }

    /// Asks for a move and returns at once; moveChosen() follows, unless endTurn() comes first.
    virtual void beginTurn(const MoveHistory& history) = 0;
    /// Withdraws the request.
    virtual void endTurn() = 0;

signals:
    void moveChosen(parlor::BoardMove move);
    /// Thinking has failed; a legal move follows all the same.
    void failed(const QString& message);

private:
    PlayerName m_name;
    DiscColour m_colour;
    Standing m_record;
};

} // namespace parlor

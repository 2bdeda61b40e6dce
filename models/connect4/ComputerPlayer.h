#pragma once

#include "models/common/BackgroundJob.h"
#include "models/connect4/Player.h"
#include "models/connect4/search/MoveAdvisor.h"

#include <chrono>

namespace parlor {

/// One of the levels, thinking on a thread of its own.
class ComputerPlayer : public Player {
    Q_OBJECT

public:
    ComputerPlayer(PlayerName name, DiscColour colour, Connect4Level level, std::uint64_t seed);

    /// The least time that a move takes, so that a person can follow the game.
    void setPace(std::chrono::milliseconds pace);

    void beginTurn(const MoveHistory& history) override;
    void endTurn() override;

private:
    void moveWithoutThought(const QString& reason);
    void announceWhenReady();

    Connect4Level m_level;
    Random m_random;
    std::optional<BoardMove> m_choice;
    QTimer m_paceTimer;
    MoveAdvisor m_advisor;
    BoardMove m_anyMove;
    BackgroundJob m_thinking{[this](const QString& reason) { moveWithoutThought(reason); }};
};

} // namespace parlor

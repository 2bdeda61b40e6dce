#include "models/connect4/ComputerPlayer.h"

namespace parlor {

ComputerPlayer::ComputerPlayer(PlayerName name, DiscColour colour, Connect4Level level, std::uint64_t seed)
    : Player(std::move(name), colour), m_level(level), m_random(seed) {
    m_paceTimer.setSingleShot(true);
    connect(&m_paceTimer, &QTimer::timeout, this, &ComputerPlayer::announceWhenReady);
}

void ComputerPlayer::setPace(std::chrono::milliseconds pace) {
    // Setting an interval restarts a running timer.
    if (pace != m_paceTimer.intervalAsDuration())
        m_paceTimer.setInterval(pace);
}

void ComputerPlayer::beginTurn(const MoveHistory& history) {
    m_choice.reset();
    m_anyMove = *history.legalMoves().begin();
    m_paceTimer.start();
    m_thinking.start(
        [this, history, random = Random(m_random.next())](JobControl& control) mutable {
            return m_advisor.choose(history, m_level, random, control.stop);
        },
        [this](BoardMove move) {
            m_choice = move;
            announceWhenReady();
        });
}

void ComputerPlayer::endTurn() {
    m_thinking.cancel();
    m_paceTimer.stop();
    m_choice.reset();
}

void ComputerPlayer::moveWithoutThought(const QString& reason) {
    emit failed(reason);
    m_choice = m_anyMove;
    announceWhenReady();
}

void ComputerPlayer::announceWhenReady() {
    if (m_choice && !m_paceTimer.isActive())
        emit moveChosen(*std::exchange(m_choice, std::nullopt));
}

} // namespace parlor

#include "models/poker/table/SeatPlayers.h"

namespace parlor {

void PersonInSeat::choose(const TableMove& move) {
    if (m_isAsked)
        emit moveChosen(move);
}

ComputerInSeat::ComputerInSeat(std::shared_ptr<const DrawOpponent> opponent) : m_opponent(std::move(opponent)) {
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, [this] { emit moveChosen(TableMove(m_choice)); });
}

void ComputerInSeat::beginTurn(const SeatView& view, std::uint64_t seed) {
    Random random(seed);
    m_choice = m_opponent->choose(view, random);
    m_pause.start();
}

} // namespace parlor

#include "models/poker/table/TableGame.h"

namespace parlor {

TableGame::TableGame(std::uint64_t seed, const std::optional<HandRecord>& saved, QObject* parent)
    : QObject(parent), m_random(seed) {
    connect(&m_person, &SeatPlayer::moveChosen, this,
            [this](const TableMove& move) { play(HandRecord::personSeat, move); });
    if (saved) {
        m_record = *saved;
        // A program started twice with one seed must not deal the same hands again.
        m_random = Random(seed ^ saved->seed);
        seatComputers();
        startHand();
    } else {
        openTable({});
    }
}

void TableGame::openTable(const TableSetup& setup) {
    if (m_hand && !m_hand->isOver())
        playOut();
    const int seats = std::clamp(setup.computers + 1, TableState::minSeats, TableState::maxSeats);
    m_record = {.level = setup.level,
                .stacks = QList<int>(seats, TableState::buyIn),
                .button = m_random.below(seats),
                .seed = m_random.next()};
    seatComputers();
    startHand();
}

void TableGame::dealNextHand() {
    if (!m_hand->isOver())
        return;
    const TableState& table = m_hand->state();
    m_record = {.number = m_record.number + 1,
                .level = m_record.level,
                .button = table.leftOf(table.button),
                .seed = m_random.next()};
    for (const TableSeat& seat : table.seats)
        m_record.stacks.append(seat.stack == 0 ? TableState::buyIn : std::min(seat.stack, HandRecord::maxStack));
    startHand();
}

void TableGame::setPause(std::chrono::milliseconds pause) {
    m_pause = pause;
    pace(pause);
}

void TableGame::hurry() {
    pace({});
}

void TableGame::setCoaching(bool isOn) {
    if (isOn == isCoaching())
        return;
    m_coach = isOn ? DrawOpponent::create(DrawOpponent::Expert) : nullptr;
    noteCoaching();
    emit coachingChanged(isOn);
    emit changed();
}

MoveMix TableGame::advice() const {
    if (!isCoaching() || !view().isOnTurn())
        return {};
    Random random(seedOfTurn());
    return m_coach->consider(view(), random);
}

void TableGame::seatComputers() {
    m_opponent = DrawOpponent::create(m_record.level);
    m_computers.clear();
    for (int seat = 1; seat < m_record.stacks.size(); ++seat) {
        connect(m_computers.emplace_back(std::make_unique<ComputerInSeat>(m_opponent)).get(), &SeatPlayer::moveChosen,
                this, [this, seat](const TableMove& move) { play(seat, move); });
    }
}

void TableGame::startHand() {
    m_hand = m_record.replay();
    pace(m_pause);
    emit dealt();
    passTurn();
}

void TableGame::play(int seat, const TableMove& move) {
    if (seat != m_hand->state().toAct || !m_hand->play(move))
        return;
    m_record.moves.append(move);
    passTurn();
    if (m_hand->isOver())
        reportEnd();
}

void TableGame::playOut() {
    while (!m_hand->isOver()) {
        const TableState& table = m_hand->state();
        TableMove move{table.allows(TableMove::Draw)   ? TableMove::Draw
                       : table.allows(TableMove::Fold) ? TableMove::Fold
                                                       : TableMove::Call};
        if (table.toAct != HandRecord::personSeat) {
            Random random(seedOfTurn());
            move = m_opponent->choose(m_hand->viewOf(table.toAct), random);
        }
        m_hand->play(move);
        m_record.moves.append(move);
    }
    passTurn();
    reportEnd();
}

void TableGame::reportEnd() {
    emit handEnded(m_record, view().own().stack - m_record.stacks.at(HandRecord::personSeat));
}

void TableGame::passTurn() {
    m_person.endTurn();
    if (const int seat = m_hand->state().toAct; seat >= 0) {
        SeatPlayer* player = &m_person;
        if (seat != HandRecord::personSeat)
            player = m_computers.at(seat - 1).get();
        player->beginTurn(m_hand->viewOf(seat), seedOfTurn());
    }
    noteCoaching();
    emit changed();
}

void TableGame::noteCoaching() {
    // Discards can be marked, and their outcomes read, while others are still drawing.
    if (isCoaching() && (view().isOnTurn() || view().awaitsDraw()))
        m_record.coached = true;
}

void TableGame::pace(std::chrono::milliseconds pause) {
    for (const auto& computer : m_computers)
        computer->setPause(pause);
}

std::uint64_t TableGame::seedOfTurn() const {
    // Tied to the hand, so that a restart cannot change a computer's mind.
    return scramble(m_record.seed) + m_record.moves.size();
}

} // namespace parlor

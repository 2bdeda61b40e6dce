#include "models/poker/table/TableGame.h"

#include "models/poker/table/opponents/shark/SharkOpponent.h"

namespace parlor {

namespace {

/// What puts in no more chips.
TableMove cheapestMove(const TableState& table) {
    if (table.allows(TableMove::Draw))
        return {TableMove::Draw};
    return {table.allows(TableMove::Fold) ? TableMove::Fold : TableMove::Call};
}

HandRecord firstHand(const TableSetup& setup, Random& random) {
    const int seats = std::clamp(setup.computers + 1, TableState::minSeats, TableState::maxSeats);
    return {.level = setup.level,
            .stacks = QList<int>(seats, TableState::buyIn),
            .button = random.below(seats),
            .seed = random.next(),
            .tournament = setup.isTournament ? std::optional(TournamentSoFar{}) : std::nullopt};
}

HandRecord nextEndlessHand(const HandRecord& last, const TableState& table, std::uint64_t seed) {
    HandRecord next{.number = last.number + 1, .level = last.level, .button = table.leftOf(table.button), .seed = seed};
    for (const TableSeat& seat : table.seats)
        next.stacks.append(seat.stack == 0 ? TableState::buyIn : std::min(seat.stack, HandRecord::maxStack));
    return next;
}

} // namespace

TableGame::TableGame(std::uint64_t seed, const std::optional<HandRecord>& saved, std::optional<HandRecord> waiting,
                     Recall recall)
    // A program started twice with one seed must not deal the same hands again.
    : m_random(saved ? seed ^ saved->seed : seed), m_waiting(std::move(waiting)), m_recall(std::move(recall)) {
    connect(&m_person, &SeatPlayer::moveChosen, this,
            [this](const TableMove& move) { play(HandRecord::personSeat, move); });
    m_record.explained = true;
    sitDown(saved ? *saved : withPreferences(firstHand({}, m_random)));
}

void TableGame::openTable(const TableSetup& setup) {
    if (setup.isTournament && !m_record.tournament)
        m_waiting = m_record;
    else
        abandon();
    HandRecord next = withPreferences(firstHand(setup, m_random));
    if (!setup.isTournament && m_waiting) {
        sitDown(*std::exchange(m_waiting, {}));
        abandon();
    }
    sitDown(std::move(next));
}

void TableGame::dealNextHand() {
    if (m_result)
        return openTable(setup());
    if (!m_hand->isOver())
        return;
    const auto following = m_record.tournament ? tournament::nextHand : nextEndlessHand;
    m_record = withPreferences(following(m_record, m_hand->state(), m_random.next()));
    startHand();
}

void TableGame::returnToTable() {
    if (!m_result)
        return;
    if (!m_waiting)
        return openTable({setup().computers, m_record.level});
    HandRecord table = *std::exchange(m_waiting, {});
    sitDown(table.replay()->isOver() ? table : withPreferences(table));
}

void TableGame::setPause(std::chrono::milliseconds pause) {
    m_pause = pause;
    pace(pause);
}

void TableGame::hurry() {
    pace({});
}

bool TableGame::mayChooseEarly() const {
    const TableState& table = m_hand->state();
    const bool isBetting = table.phase == TableState::FirstBetting || table.phase == TableState::LastBetting;
    return isBetting && table.toAct != HandRecord::personSeat && table.mustAct(HandRecord::personSeat);
}

void TableGame::chooseEarly(EarlyChoice choice) {
    if (!mayChooseEarly())
        return;
    m_early = choice;
    m_earlyPrice = m_hand->state().owed(HandRecord::personSeat);
    emit changed();
}

void TableGame::setShowingBeatenHands(bool shows) {
    m_record.terms.mucking = shows ? Mucking::AllButFirstSeat : Mucking::Everyone;
    m_hand = m_record.replay();
    emit changed();
}

void TableGame::setExplaining(bool explains) {
    m_record.explained = explains;
    emit changed();
}

void TableGame::setCoaching(bool isOn) {
    if (isOn == isCoaching())
        return;
    m_coach = isOn ? std::optional(TableCoach()) : std::nullopt;
    noteCoaching();
    emit coachingChanged(isOn);
    emit changed();
}

std::optional<TableAdvice> TableGame::advice(CardSet marked) const {
    if (!m_coach || !(view().isOnTurn() || view().awaitsDraw()))
        return {};
    return m_coach->advise(view(), marked, m_record.seedOfTurn());
}

std::optional<CostlyDecision> TableGame::costliestDecision() const {
    return m_coach && m_hand->isOver() ? m_coach->costliestIn(m_record) : std::nullopt;
}

std::optional<RivalTallies> TableGame::noticed() const {
    const auto* shark = dynamic_cast<const SharkOpponent*>(m_opponent.get());
    return shark ? std::optional(shark->talliesOf(HandRecord::personSeat)) : std::nullopt;
}

void TableGame::sitDown(HandRecord record) {
    m_record = std::move(record);
    m_opponent = DrawOpponent::create(m_record.level);
    if (m_recall && m_record.level == DrawOpponent::Shark) {
        std::vector<TableState> hands;
        for (const HandRecord& hand : m_recall())
            hands.push_back(hand.replay()->state());
        m_opponent->observe(hands);
    }
    m_computers.clear();
    for (int seat = 1; seat < m_record.stacks.size(); ++seat) {
        connect(m_computers.emplace_back(std::make_unique<ComputerInSeat>(m_opponent)).get(), &SeatPlayer::moveChosen,
                this, [this, seat](const TableMove& move) { play(seat, move); });
    }
    startHand();
}

void TableGame::startHand() {
    m_hand = m_record.replay();
    m_early = EarlyChoice::None;
    noteEnding();
    pace(m_pause);
    emit dealt();
    passTurn();
}

HandRecord TableGame::withPreferences(HandRecord next) const {
    next.explained = m_record.explained && !m_explainedShowdown;
    next.terms.mucking = showsBeatenHands() ? Mucking::AllButFirstSeat : Mucking::Everyone;
    return next;
}

void TableGame::play(int seat, const TableMove& move) {
    if (seat != m_hand->state().toAct || !apply(move))
        return;
    applyEarlyChoice();
    afterMove();
}

bool TableGame::apply(const TableMove& move) {
    if (!m_hand->play(move))
        return false;
    m_record.moves.append(move);
    return true;
}

void TableGame::applyEarlyChoice() {
    const TableState& table = m_hand->state();
    const bool isDue = table.toAct == HandRecord::personSeat && table.allows(TableMove::Call);
    if (m_early == EarlyChoice::CheckOrCall && table.owed(HandRecord::personSeat) != m_earlyPrice)
        m_early = EarlyChoice::None;
    if (isDue && m_early != EarlyChoice::None)
        apply(m_early == EarlyChoice::CheckOrFold ? cheapestMove(table) : TableMove{TableMove::Call});
    if (isDue || !mayChooseEarly())
        m_early = EarlyChoice::None;
}

void TableGame::abandon() {
    if (!m_hand->isOver()) {
        while (!m_hand->isOver()) {
            const int seat = m_hand->state().toAct;
            Random random(m_record.seedOfTurn());
            apply(seat == HandRecord::personSeat ? cheapestMove(m_hand->state())
                                                 : m_opponent->choose(m_hand->viewOf(seat), random));
        }
        afterMove();
    }
    if (m_record.tournament && !m_result)
        emit tournamentEnded(m_record, tournament::resultAfter(m_record));
}

void TableGame::afterMove() {
    if (!m_hand->isOver())
        return passTurn();
    m_opponent->observe(std::span(&m_hand->state(), 1));
    noteEnding();
    passTurn();
    emit handEnded(m_record, view().own().stack - m_record.stacks.at(HandRecord::personSeat));
    if (m_result)
        emit tournamentEnded(m_record, *m_result);
}

void TableGame::noteEnding() {
    m_explainedShowdown = m_record.explained && (view().own().shown || view().own().mucked);
    m_result.reset();
    if (m_record.tournament && tournament::isDecidedBy(m_hand->state()))
        m_result = tournament::resultAfter(m_record);
}

void TableGame::passTurn() {
    m_person.endTurn();
    if (const int seat = m_hand->state().toAct; seat >= 0) {
        SeatPlayer* player = &m_person;
        if (seat != HandRecord::personSeat)
            player = m_computers.at(seat - 1).get();
        player->beginTurn(m_hand->viewOf(seat), m_record.seedOfTurn());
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

} // namespace parlor

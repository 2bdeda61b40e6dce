#include "models/poker/table/TableHand.h"

#include "models/poker/table/SidePots.h"

#include <algorithm>

namespace parlor {

TableHand::TableHand(std::span<const int> stacks, int button, std::uint64_t seed, TableTerms terms) : m_random(seed) {
    m_deck.shuffle(m_random);
    deal(stacks, button, terms);
}

TableHand::TableHand(std::span<const int> stacks, int button, const Deck& deck, const Random& random, TableTerms terms)
    : m_random(random), m_deck(deck) {
    deal(stacks, button, terms);
}

SeatView TableHand::viewOf(int seat) const {
    return {m_state, seat, m_dealt.at(seat), m_lastHeld.at(seat)};
}

bool TableHand::play(const TableMove& move) {
    if (!m_state.allows(move.kind))
        return false;
    const int seat = m_state.toAct;
    if (move.kind == TableMove::Fold)
        fold(seat);
    else if (move.kind == TableMove::Call)
        pay(m_state.owed(seat) > 0 ? TableEvent::Call : TableEvent::Check, seat, m_state.owed(seat));
    else if (move.kind == TableMove::Raise)
        raise(seat);
    else if (!draw(seat, move.discards))
        return false;
    m_state.seats[seat].acted = true;
    passTurnFrom(seat);
    return true;
}

void TableHand::deal(std::span<const int> stacks, int button, TableTerms terms) {
    m_muck.discard();
    m_mucking = terms.mucking;
    m_state.smallBet = terms.smallBet;
    m_state.button = button;
    for (const int stack : stacks)
        m_state.seats.append({.chair = m_state.seatCount(), .stack = stack});
    for (int step = 1; step <= m_state.seatCount(); ++step) {
        const int seat = m_state.leftOf(button, step);
        m_hands[seat] = PokerHand::dealtFrom(m_deck);
        std::ranges::copy(m_hands[seat].cards(), m_dealt[seat].begin());
    }
    m_lastHeld = m_dealt;

    const int smallBlind = m_state.seatCount() == 2 ? button : m_state.leftOf(button);
    const int bigBlind = m_state.leftOf(smallBlind);
    pay(TableEvent::SmallBlind, smallBlind, std::min(terms.smallBet / 2, stacks[smallBlind]));
    pay(TableEvent::BigBlind, bigBlind, std::min(terms.smallBet, stacks[bigBlind]));
    m_state.level = m_state.fullLevel = terms.smallBet;
    m_state.bets = 1;
    passTurnFrom(bigBlind);
}

void TableHand::pay(TableEvent::Kind kind, int seat, int chips) {
    TableSeat& player = m_state.seats[seat];
    player.stack -= chips;
    player.bet += chips;
    player.staked += chips;
    const int amount = kind == TableEvent::Raise ? player.bet : chips;
    m_state.events.append({kind, seat, amount, m_state.bets, 0, player.stack == 0});
}

void TableHand::fold(int seat) {
    m_state.seats[seat].folded = true;
    m_hands[seat].discardTo(m_muck);
    m_state.events.append({.kind = TableEvent::Fold, .seat = seat, .bets = m_state.bets});
}

void TableHand::raise(int seat) {
    const int level = m_state.raiseLevel();
    pay(m_state.level == 0 ? TableEvent::Bet : TableEvent::Raise, seat, level - m_state.seats[seat].bet);
    m_state.level = level;
    m_aggressor = seat;
    if (2 * (level - m_state.fullLevel) < m_state.betSize())
        return;
    m_state.fullLevel = level;
    ++m_state.bets;
    for (TableSeat& other : m_state.seats)
        other.acted = false;
}

bool TableHand::draw(int seat, CardSet discards) {
    PokerHand& hand = m_hands[seat];
    if ((hand.toSet() | discards) != hand.toSet())
        return false;
    // The discards reach the muck only when all are replaced, so that none of them can come back.
    for (Card& card : m_lastHeld[seat]) {
        if (discards.contains(card)) {
            hand.remove(card);
            card = nextCard();
            hand.add(card);
        }
    }
    for (const Card card : m_dealt[seat]) {
        if (discards.contains(card))
            m_muck.add(card);
    }
    m_state.seats[seat].drawn = discards.size();
    m_state.events.append({.kind = TableEvent::Draw, .seat = seat, .amount = discards.size()});
    return true;
}

Card TableHand::nextCard() {
    if (m_deck.isEmpty()) {
        std::swap(m_deck, m_muck);
        m_deck.shuffle(m_random);
        m_state.events.append({.kind = TableEvent::Reshuffle, .seat = m_state.toAct});
    }
    return m_deck.deal();
}

void TableHand::passTurnFrom(int seat) {
    for (int step = 1; step <= m_state.seatCount() && m_state.playersIn() > 1; ++step) {
        const int next = m_state.leftOf(seat, step);
        const TableSeat& player = m_state.seats[next];
        if (m_state.phase == TableState::Drawing ? !player.folded && player.drawn < 0 : m_state.mustAct(next)) {
            m_state.toAct = next;
            return;
        }
    }
    endRound();
}

void TableHand::endRound() {
    returnUncalledBet();
    for (TableSeat& seat : m_state.seats) {
        seat.bet = 0;
        seat.acted = false;
    }
    m_state.level = m_state.fullLevel = m_state.bets = 0;
    if (m_state.playersIn() == 1 || m_state.phase == TableState::LastBetting)
        return finish();

    m_state.phase = m_state.phase == TableState::FirstBetting ? TableState::Drawing : TableState::LastBetting;
    // A raise before the draw decides who shows first only if all-ins leave no second round.
    if (std::ranges::count_if(m_state.seats, &TableSeat::canBet) > 1)
        m_aggressor = -1;
    passTurnFrom(m_state.button);
}

void TableHand::returnUncalledBet() {
    TableSeat& highest = *std::ranges::max_element(m_state.seats, {}, &TableSeat::bet);
    int matched = 0;
    for (const TableSeat& seat : std::as_const(m_state.seats))
        matched = std::max(matched, &seat == &highest ? 0 : seat.bet);
    if (const int uncalled = highest.bet - matched; uncalled > 0) {
        highest.stack += uncalled;
        highest.staked -= uncalled;
        const int seat = static_cast<int>(&highest - m_state.seats.data());
        m_state.events.append({.kind = TableEvent::Refund, .seat = seat, .amount = uncalled});
    }
}

void TableHand::showDown() {
    // With a player all in, every hand is shown: one that is beaten may still win a side pot.
    const Mucking mucking = m_state.hasAllIn() ? Mucking::Nobody : m_mucking;
    const int first = m_aggressor >= 0 ? m_aggressor : m_state.leftOf(m_state.button);
    HandValue best;
    for (int step = 0; step < m_state.seatCount(); ++step) {
        const int seat = m_state.leftOf(first, step);
        TableSeat& player = m_state.seats[seat];
        if (player.folded)
            continue;
        const HandValue value = HandValue::of(CardSet(m_lastHeld[seat]));
        const bool mayMuck = mucking == Mucking::Everyone || (mucking == Mucking::AllButFirstSeat && seat > 0);
        player.mucked = mayMuck && value < best;
        if (!player.mucked)
            player.shown = m_lastHeld[seat];
        best = std::max(best, value);
        m_state.events.append({.kind = player.mucked ? TableEvent::Muck : TableEvent::Show, .seat = seat});
    }
}

void TableHand::finish() {
    if (m_state.playersIn() > 1)
        showDown();
    settlePots(m_state);
    m_state.phase = TableState::Over;
    m_state.toAct = -1;
}

} // namespace parlor

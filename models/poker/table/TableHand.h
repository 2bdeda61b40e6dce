#pragma once

#include "models/poker/Deck.h"
#include "models/poker/table/TableState.h"

namespace parlor {

/// Who may throw a beaten hand away at the showdown without showing it.
enum class Mucking : std::uint8_t { Nobody, AllButFirstSeat, Everyone };

/// What differs from one table to another.
struct TableTerms {
    int smallBet = TableState::usualBet;
    Mucking mucking = Mucking::Nobody;

    bool operator==(const TableTerms&) const = default;
};

/// One hand of five-card draw from the blinds to the payout: a state machine that takes the move of whoever is on turn.
class TableHand {
public:
    /// Shuffles by `seed`, posts the blinds and deals. There must be 2 to 6 stacks, none of them empty.
    TableHand(std::span<const int> stacks, int button, std::uint64_t seed, TableTerms terms = {});
    /// Deals `deck` as it lies, five cards at a time from the button's left. `random` serves if the deck runs out.
    TableHand(std::span<const int> stacks, int button, const Deck& deck, const Random& random, TableTerms terms = {});

    /// A seat's chair is its own number unless this gives it another.
    void setChair(int seat, int chair) { m_state.seats[seat].chair = chair; }

    const TableState& state() const { return m_state; }
    bool isOver() const { return m_state.phase == TableState::Over; }
    SeatView viewOf(int seat) const;
    /// False, with nothing changed, if the move is not legal.
    bool play(const TableMove& move);

    /// Where the cards are. A folded hand lies in the muck, with the discards.
    const PokerHand& handOf(int seat) const { return m_hands.at(seat); }
    const Deck& deck() const { return m_deck; }
    const Deck& muck() const { return m_muck; }

private:
    void deal(std::span<const int> stacks, int button, TableTerms terms);
    void pay(TableEvent::Kind kind, int seat, int chips);
    void fold(int seat);
    void raise(int seat);
    bool draw(int seat, CardSet discards);
    Card nextCard();

    void passTurnFrom(int seat);
    void endRound();
    void returnUncalledBet();
    void showDown();
    void finish();

    TableState m_state;
    Random m_random;
    Deck m_deck;
    Deck m_muck;
    std::array<PokerHand, TableState::maxSeats> m_hands;
    std::array<FiveCards, TableState::maxSeats> m_dealt;
    std::array<FiveCards, TableState::maxSeats> m_lastHeld;
    Mucking m_mucking = Mucking::Nobody;
    int m_aggressor = -1;
};

} // namespace parlor

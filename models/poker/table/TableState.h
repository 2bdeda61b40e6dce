#pragma once

#include "models/poker/PokerHand.h"

#include <QVarLengthArray>

#include <optional>

namespace parlor {

using FiveCards = std::array<Card, PokerHand::fullSize>;

/// What a player does on their turn. A check is a call of nothing, and a bet is a raise from nothing.
struct TableMove {
    enum Kind : std::uint8_t { Fold, Call, Raise, Draw };

    Kind kind = Call;
    // NOLINTNEXTLINE(readability-redundant-member-init): lets an initialiser leave it out without a warning
    CardSet discards = {}; ///< of a draw

    bool operator==(const TableMove&) const = default;
};

/// Something that happened in a hand, as everyone at the table saw it.
struct TableEvent {
    enum Kind : std::uint8_t {
        SmallBlind,
        BigBlind,
        Fold,
        Check,
        Call,
        Bet,
        Raise,
        Draw,
        Reshuffle,
        Refund,
        Show,
        Muck,
        Win
    };

    Kind kind = Check;
    int seat = 0;
    int amount = 0; ///< the chips moved; for a bet or raise, the level that it reaches; for a draw, the cards
    int bets = 0;   ///< how many bets the round had seen before
    int pot = 0;    ///< of a win: its place among the pots
    bool allIn = false;

    bool operator==(const TableEvent&) const = default;
};

/// What everyone knows of one player.
struct TableSeat {
    int chair = 0; ///< names the player from hand to hand, while the seats close up behind whoever leaves
    int stack = 0;
    int bet = 0;    ///< in this round
    int staked = 0; ///< in the whole hand, this round included
    int won = 0;
    int drawn = -1; ///< -1 before the draw
    bool folded = false;
    bool mucked = false; ///< beaten at the showdown, and not shown
    bool acted = false;  ///< since the last full bet or raise
    // NOLINTNEXTLINE(readability-redundant-member-init): lets an initialiser leave it out without a warning
    std::optional<FiveCards> shown = {};

    bool canBet() const { return !folded && stack > 0; }
    bool isAllIn() const { return !folded && stack == 0; }
    /// Only for a hand that was shown.
    HandValue value() const { return HandValue::of(CardSet(*shown)); }
};

using SeatList = QVarLengthArray<int, 6>;

/// The main pot or a side pot. Both lists start at the button's left.
struct TablePot {
    int chips = 0;
    SeatList contenders;
    SeatList winners;
};

/// All that is public in one hand of fixed-limit five-card draw, and which moves the betting rules allow.
struct TableState {
    enum Phase : std::uint8_t { FirstBetting, Drawing, LastBetting, Over };

    static constexpr int minSeats = 2;
    static constexpr int maxSeats = 6;
    static constexpr int usualBet = 10;
    static constexpr int maxBets = 4;
    static constexpr int buyIn = 500;

    QVarLengthArray<TableSeat, maxSeats> seats;
    int smallBet = usualBet; ///< also the big blind
    int button = 0;
    Phase phase = FirstBetting;
    int toAct = -1;    ///< -1 once the hand is over
    int level = 0;     ///< the bet to match in this round
    int fullLevel = 0; ///< where the last full bet or raise stood; a short all-in lifts only `level`
    int bets = 0;      ///< full bets and raises in this round, the big blind included
    QVarLengthArray<TableEvent, 32> events;
    QVarLengthArray<TablePot, 2> pots; ///< empty until the hand is over

    int seatCount() const { return static_cast<int>(seats.size()); }
    int leftOf(int seat, int steps = 1) const { return (seat + steps) % seatCount(); }
    int betSize() const { return phase == LastBetting ? 2 * smallBet : smallBet; }
    /// Every chip staked so far, this round's bets included.
    int pot() const;
    int playersIn() const;
    bool hasAllIn() const;

    /// What a call would cost that seat.
    int owed(int seat) const;
    /// The level to which the player on turn can raise.
    int raiseLevel() const;
    /// The pot that the player on turn can win by calling, their call included.
    int potAfterCall() const;
    /// True while the round cannot end without a move from that seat.
    bool mustAct(int seat) const;
    /// Whether the player on turn may make such a move. Nobody may fold when it is free to check.
    bool allows(TableMove::Kind kind) const;
};

/// All that one seat may know. It is the only thing that a player is ever handed.
struct SeatView {
    TableState table;
    int seat = 0;
    FiveCards dealt;
    FiveCards cards; ///< those dealt, with each discard replaced where it lay

    const TableSeat& own() const { return table.seats[seat]; }
    bool isOnTurn() const { return table.toAct == seat; }
    /// True from the start of the draw until this seat has drawn.
    bool awaitsDraw() const { return table.phase == TableState::Drawing && !own().folded && own().drawn < 0; }
    bool hasNoMoreSay() const { return own().folded || (own().isAllIn() && own().drawn >= 0); }
    HandValue value() const { return HandValue::of(CardSet(cards)); }
};

} // namespace parlor

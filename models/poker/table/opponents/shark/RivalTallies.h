#pragma once

#include "models/poker/table/TableState.h"

namespace parlor {

/// The circumstances of a bet, as far as the Shark tells them apart.
struct Spot {
    bool afterDraw = false;
    int playersIn = 2;
    int bets = 0;         ///< that the round has seen
    bool hasPaid = false; ///< a whole bet in this round
};

/// A fold, check, call, bet or raise that everyone saw.
struct SeenBet {
    Spot spot;
    TableEvent::Kind kind = TableEvent::Check;

    bool raises() const { return kind == TableEvent::Bet || kind == TableEvent::Raise; }
};

/// That seat's, in their order.
QVarLengthArray<SeenBet, 8> betsSeen(const TableState& table, int seat);

/// Plain counts of a player's choices, which the Shark can tell them.
struct RivalTallies {
    /// How many of the chances to do something were taken.
    struct Tally {
        enum class Leaning { Unknown, Seldom, Usual, Often };

        double seldom; ///< the share up to which it is a weakness, and
        double often;  ///< the one from which it is
        int times = 0;
        int chances = 0;

        void add(bool did);
        Leaning leaning() const;
    };

    int hands = 0;
    Tally foldsEarly{0.1, 0.65};  ///< of hands in which there was something to pay before the draw
    Tally raisesEarly{0.1, 0.55}; ///< of hands with a turn before the draw
    Tally foldsLate{0.25, 0.6};   ///< of hands with a bet to meet after the draw
    Tally bluffs{0.05, 0.25};     ///< hands without a pair, of those that were bet after the draw and then shown

    void add(const TableState& table, int seat);
};

} // namespace parlor

#pragma once

#include "models/poker/table/opponents/DrawOpponent.h"

namespace parlor {

/// Rules of thumb: the least handStrength with which a player stays in, and with which they bet or raise.
struct PlayingStyle {
    struct Limits {
        int stay = 0;
        int raise = 0;
    };
    /// By the number of bets that the round has seen.
    using RoundLimits = std::array<Limits, TableState::maxBets + 1>;

    RoundLimits firstAgainstOne;
    RoundLimits firstAgainstMore;
    RoundLimits lastAgainstOne;
    RoundLimits lastAgainstMore;
    double bluffChance = 0; ///< of a bet after the draw, without a pair, against one player

    static const PlayingStyle& alwaysCalling();
    static const PlayingStyle& looseAndTimid();
    static const PlayingStyle& solid();

    Limits limits(bool afterDraw, int playersIn, int bets) const;
    /// Before the draw, whoever has `bet` chips in pays one more bet for a large pot, whatever they hold.
    static bool isPricedIn(int bet, int owed, int pot, int smallBet);
};

/// A computer that plays its own cards by a PlayingStyle, and always makes the usual draw.
class StyledOpponent : public DrawOpponent {
public:
    explicit StyledOpponent(const PlayingStyle& style) : m_style(style) {}

    MoveMix consider(const SeatView& view, Random& random) const override;

private:
    PlayingStyle m_style;
};

} // namespace parlor

#pragma once

#include "models/poker/equity/engine/Equities.h"
#include "models/poker/equity/engine/StrengthTables.h"

namespace parlor {

/// A player's hands that one family of boards cannot tell apart: they have the same ranks, and the same cards in the
/// family's suit.
struct HandGroup {
    std::vector<CardSet> hands;
    int ranksKey = 0;
    int kind = 0; ///< a HandKind::index(), which all its hands share if details are wanted
    std::uint16_t suitedRanks = 0;
    QVarLengthArray<int, 2> otherRanks; ///< from 0
    bool makesFlush = false;
};

/// Counts the showdowns of a matchup on one family of boards, one group of hands for each player at a time.
class FamilyCount {
public:
    /// Every `of`th one, starting at `first`.
    struct Stride {
        int first = 0;
        int of = 1;

        bool includes(int number) const { return number % of == first; }
    };
    /// A piece of the work for one thread.
    struct Part {
        Stride blocks;
        Stride groups; ///< of the last seat but one
        double progressShare = 0;
    };

    FamilyCount(const Matchup& matchup, const BoardFamily& family, EquityOrder::Depth depth);

    /// Roughly, the nanoseconds that one core needs; 0 if the family changes no showdown.
    double steps() const;
    /// Parts that make up the whole, and share `progressShare`.
    std::vector<Part> split(double progressShare) const;
    Equities count(const Part& part, const StrengthTables& tables, JobControl& control) const;

private:
    struct Seat {
        int player = 0;
        std::vector<HandGroup> groups;
        int hands = 0;
        int flushGroups = 0;
    };
    class Walk;

    int mostBlocks() const { return (m_family.mostShapes() + ShapeBlock::capacity - 1) / ShapeBlock::capacity; }

    BoardFamily m_family;
    EquityOrder::Depth m_depth;
    std::vector<Seat> m_seats; ///< the widest range last
};

} // namespace parlor

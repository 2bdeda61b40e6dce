#pragma once

#include "models/common/Random.h"
#include "models/poker/table/TableState.h"

#include <QStringList>

#include <memory>

namespace parlor {

/// A move, and how often it is made.
struct MoveChance {
    TableMove move;
    double chance = 1;
};

/// Legal moves whose chances add up to 1.
using MoveMix = QVarLengthArray<MoveChance, 6>;

/// A computer's way of playing five-card draw.
class DrawOpponent {
public:
    enum Level { Caller, Easy, Medium, Expert, Shark };

    static std::unique_ptr<DrawOpponent> create(Level level);
    /// What the console and the records call the levels, in their order.
    static QStringList levelKeys() { return {"caller", "easy", "medium", "expert", "shark"}; }

    virtual ~DrawOpponent() = default;

    /// What it would do in the seat that is on turn.
    virtual MoveMix consider(const SeatView& view, Random& random) const = 0;
    /// One of the moves that it considers, picked by their chances.
    TableMove choose(const SeatView& view, Random& random) const;
    /// Shows it what everyone saw of earlier hands, the oldest first. Only the Shark learns from them.
    virtual void observe(std::span<const TableState> /*hands*/) {}
};

} // namespace parlor

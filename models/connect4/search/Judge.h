#pragma once

#include "models/connect4/MoveHistory.h"
#include "models/connect4/search/MoveVerdict.h"

#include <atomic>
#include <span>

namespace parlor {

/// A variant's own exact search, asked about an unfinished game. An answer is proved; there is none where the judge
/// cannot finish within `budget` positions, sees no forced end before its horizon, or is stopped. A judge serves one
/// thread at a time, and may remember what it has found.
class Judge {
public:
    Judge() = default;
    virtual ~Judge() = default;
    Q_DISABLE_COPY_MOVE(Judge)

    /// Of equally good moves, the first in `preferredColumns`, and else the most central; a judge with a
    /// horizon may pass over one that would take long to prove.
    virtual std::optional<MoveVerdict> best(const MoveHistory& history, std::span<const int> preferredColumns,
                                            std::int64_t budget, const std::atomic<bool>& stop) = 0;
    virtual std::optional<MoveVerdict> judge(const MoveHistory& history, BoardMove move, std::int64_t budget,
                                             const std::atomic<bool>& stop) = 0;
};

} // namespace parlor

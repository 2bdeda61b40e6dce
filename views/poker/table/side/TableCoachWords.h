#pragma once

#include "models/poker/table/coach/TableCoach.h"

namespace parlor {

/// The Coach's sentences.
class TableCoachWords {
    Q_DECLARE_TR_FUNCTIONS(TableCoachWords)

public:
    /// Why Expert makes its likeliest move; empty if the advice has no move.
    static QString reason(const SeatView& view, const TableAdvice& advice);
    /// What was decided, when, and what it cost.
    static QString cost(const CostlyDecision& decision);
};

} // namespace parlor

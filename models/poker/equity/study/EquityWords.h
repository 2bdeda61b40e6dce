#pragma once

#include "models/poker/equity/study/EquityFigures.h"

namespace parlor {

/// Says what the figures mean, in the person's language.
class EquityWords {
    Q_DECLARE_TR_FUNCTIONS(EquityWords)

public:
    /// "25.6%" or "25.6% ± 0.3%". Only what is certain reads 0% or 100%.
    static QString share(double share, double margin = 0);
    /// "exact", or "simulated, ±0.3%"
    static QString method(double margin);
    /// The players' hands, the board and the dead cards, on one line.
    static QString summary(const EquityEntries& entries);

    static QString leader(const EquityFigure& now);
    static QString outs(const EquityFigures& figures, int player);
    static QString streets(const EquityFigures& figures, int player);
    static QString finalHand(const EquityFigure& now, int player);

    struct Call {
        enum class Verdict { Pays, Even, Loses };

        Verdict verdict;
        QString headline;
        QString reason;
    };
    /// `pot` holds every bet so far.
    static Call call(const EquityFigure& now, int player, int pot, int call);
};

} // namespace parlor

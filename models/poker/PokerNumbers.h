#pragma once

#include <QCoreApplication>

namespace parlor {

/// Writes chances and counts for the window, in the person's locale. A share runs from 0 to 1.
class PokerNumbers {
    Q_DECLARE_TR_FUNCTIONS(PokerNumbers)

public:
    static QString percent(double share, int decimals);
    /// With enough decimals for `digits` significant ones.
    static QString significantPercent(double share, int digits);
    /// How many significant digits a share of so many hands deserves.
    static int digitsFor(qint64 hands);
    /// A count that need not be whole: "42.3", "0.024" or "2,112,845".
    static QString expected(double count);
    /// With no more decimals than a round number on an axis needs.
    static QString shortestPercent(double share);
    /// "1 in 509"
    static QString odds(double share);
    /// "5,000,000 hands"
    static QString hands(qint64 count);
    /// With no separators, as a spreadsheet in the same locale reads it.
    static QString forSpreadsheet(double number);
};

} // namespace parlor

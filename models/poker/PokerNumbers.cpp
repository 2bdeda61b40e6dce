#include "models/poker/PokerNumbers.h"

#include <QLocale>

#include <cmath>

namespace parlor {

QString PokerNumbers::percent(double share, int decimals) {
    return tr("%1%").arg(QLocale().toString(100 * share, 'f', decimals));
}

QString PokerNumbers::significantPercent(double share, int digits) {
    const int wholeDigits = share > 0 ? static_cast<int>(std::floor(std::log10(100 * share))) + 1 : digits;
    return percent(share, std::max(0, digits - wholeDigits));
}

int PokerNumbers::digitsFor(qint64 hands) {
    // Each hundredfold of hands settles one more digit.
    return std::max(4, static_cast<int>(std::log10(static_cast<double>(hands + 1)) / 2) + 2);
}

QString PokerNumbers::expected(double count) {
    if (count <= 0 || count >= 1000)
        return QLocale().toString(count, 'f', 0);
    return QLocale().toString(count, 'f', std::max(1, 1 - static_cast<int>(std::floor(std::log10(count)))));
}

QString PokerNumbers::shortestPercent(double share) {
    constexpr double grain = 1e10;
    return tr("%1%").arg(
        QLocale().toString(std::round(100 * share * grain) / grain, 'f', QLocale::FloatingPointShortest));
}

QString PokerNumbers::odds(double share) {
    return tr("1 in %1").arg(QLocale().toString(1 / share, 'f', share > 0.01 ? 1 : 0));
}

QString PokerNumbers::hands(qint64 count) {
    // Qt's plurals take an int, which 10^12 does not fit.
    return count == 1 ? tr("1 hand") : tr("%1 hands").arg(QLocale().toString(count));
}

QString PokerNumbers::forSpreadsheet(double number) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(number, 'f', QLocale::FloatingPointShortest);
}

} // namespace parlor

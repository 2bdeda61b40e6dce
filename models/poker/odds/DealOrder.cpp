#include "models/poker/odds/DealOrder.h"

#include <QLocale>

#include <cmath>

namespace parlor {

std::optional<qint64> DealOrder::readCount(const QString& text, qint64 most) {
    QString number = text.simplified().remove(u' ');
    if (number.startsWith(u"10^"))
        number.replace(0, 3, QStringLiteral("1e"));
    const double count = QLocale().toDouble(number);
    if (count >= 1 && count <= static_cast<double>(most) && count == std::floor(count))
        return static_cast<qint64>(count);
    return std::nullopt;
}

Result<qint64> DealOrder::readHands(const QString& text, qint64 most) {
    if (const std::optional<qint64> hands = readCount(text, most))
        return *hands;
    return Failure{
        tr("The number of hands must be a whole number from 1 to %1, not \"%2\".").arg(QLocale().toString(most), text)};
}

Result<std::optional<std::uint64_t>> DealOrder::readSeed(const QString& text) {
    if (text.trimmed().isEmpty())
        return std::optional<std::uint64_t>();
    bool isNumber = false;
    const std::uint64_t seed = text.toULongLong(&isNumber);
    if (isNumber)
        return std::optional(seed);
    return Failure{
        tr("A seed is a whole number from 0 to 2^64 - 1, such as 1721, not \"%1\". Leave it empty for a new one.")
            .arg(text)};
}

} // namespace parlor

#include "app/cli/Arguments.h"

#include "models/common/Random.h"

#include <QLocale>

#include <cmath>

namespace parlor {

QString Arguments::text(const QString& option) const {
    if (m_parser.values(option).isEmpty())
        throw UsageError{QStringLiteral("--%1 is required.").arg(option)};
    return m_parser.value(option);
}

qint64 Arguments::number(const QString& option, qint64 least, qint64 most) const {
    return toNumber("--" + option, text(option), least, most);
}

int Arguments::choice(const QString& option, const QStringList& choices) const {
    return toChoice("--" + option, text(option), choices);
}

std::uint64_t Arguments::seed() const {
    if (!isSet("seed"))
        return Random::freshSeed();
    bool isNumber = false;
    const std::uint64_t seed = text("seed").toULongLong(&isNumber);
    if (!isNumber)
        throw UsageError{
            QStringLiteral("--seed must be a whole number from 0 to 2^64 - 1, not \"%1\".").arg(text("seed"))};
    return seed;
}

qint64 Arguments::toNumber(const QString& name, const QString& text, qint64 least, qint64 most) {
    const QLocale english(QLocale::English);
    bool isNumber = false;
    const double value = english.toDouble(text, &isNumber);
    if (isNumber && value == std::floor(value) && value >= static_cast<double>(least) &&
        value <= static_cast<double>(most))
        return static_cast<qint64>(value);
    throw UsageError{QStringLiteral("%1 must be a whole number from %2 to %3, not \"%4\".")
                         .arg(name, english.toString(least), english.toString(most), text)};
}

int Arguments::toChoice(const QString& name, const QString& text, const QStringList& choices) {
    const qsizetype place = choices.indexOf(text.toLower());
    if (place < 0)
        throw UsageError{QStringLiteral("%1 must be one of %2, not \"%3\".").arg(name, choices.join(", "), text)};
    return static_cast<int>(place);
}

QCommandLineOption Arguments::seedOption() {
    return {"seed", "The seed of all chance; the same seed gives the same result.", "S"};
}

} // namespace parlor

#pragma once

#include <QtGlobal>

namespace parlor {

/// The whole numbers from `low` to `high`, both included. The arithmetic is unsigned, so any two 64-bit ends will do.
struct NumberRange {
    qint64 low = 1;
    qint64 high = 100;

    /// One less than the count of numbers, which for the widest range would not fit.
    quint64 span() const { return offsetOf(high); }
    double count() const { return static_cast<double>(span()) + 1; }
    bool contains(qint64 number) const { return low <= number && number <= high; }
    quint64 offsetOf(qint64 number) const { return static_cast<quint64>(number) - static_cast<quint64>(low); }
    qint64 at(quint64 offset) const { return static_cast<qint64>(static_cast<quint64>(low) + offset); }
    /// From 0 at the start of the range to 1 at its end; `within` is the same for the number's own width.
    double shareAt(qint64 number, double within) const {
        return (static_cast<double>(offsetOf(number)) + within) / count();
    }
    /// Rounded down.
    qint64 midpoint() const { return at(span() / 2); }

    bool operator==(const NumberRange&) const = default;
};

} // namespace parlor

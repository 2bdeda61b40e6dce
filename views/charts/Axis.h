#pragma once

#include <QList>
#include <QString>

#include <functional>

namespace parlor {

/// Charts read a cell's number from this role, and its hover text from Qt::ToolTipRole.
constexpr int chartValueRole = Qt::UserRole;

enum class AxisScale { Linear, Logarithmic };

/// Writes a value for an axis.
using AxisFormat = std::function<QString(double)>;

/// A range of values along one side of a chart, with round numbers to mark it.
class Axis {
public:
    /// A logarithmic axis needs `low` above 0.
    Axis(AxisScale scale, double low, double high);

    /// The same axis, widened to begin and end on a tick.
    Axis rounded(int maxTicks) const;
    /// 0 at the low end and 1 at the high end; values beyond them are held to the ends.
    double position(double value) const;
    /// Round values within the range, at most `maxTicks` of them.
    QList<double> ticks(int maxTicks) const;

    /// 1,500 as "1.5k" and 2,000,000 as "2M".
    static QString compactNumber(double value);

private:
    double step(int maxTicks) const;
    double toValue(double coordinate) const;

    AxisScale m_scale;
    double m_low;  ///< on a logarithmic axis, the exponent
    double m_high; ///< likewise
};

} // namespace parlor

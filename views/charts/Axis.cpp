#include "views/charts/Axis.h"

#include <QLocale>

#include <algorithm>
#include <array>
#include <cmath>

namespace parlor {

namespace {

/// Keeps a value that lies on a tick from missing it by a rounding error.
constexpr double slack = 1e-9;

double toCoordinate(AxisScale scale, double value) {
    return scale == AxisScale::Logarithmic ? std::log10(std::max(value, 1e-300)) : value;
}

} // namespace

Axis::Axis(AxisScale scale, double low, double high)
    : m_scale(scale), m_low(toCoordinate(scale, low)), m_high(toCoordinate(scale, high)) {
    if (!(m_high > m_low))
        m_high = m_low + std::max(1.0, std::abs(m_low) * 1e-6);
}

Axis Axis::rounded(int maxTicks) const {
    const double unit = m_scale == AxisScale::Logarithmic ? 1 : step(maxTicks);
    Axis wider = *this;
    wider.m_low = std::floor(m_low / unit + slack) * unit;
    wider.m_high = std::max(std::ceil(m_high / unit - slack) * unit, wider.m_low + unit);
    return wider;
}

double Axis::position(double value) const {
    return std::clamp((toCoordinate(m_scale, value) - m_low) / (m_high - m_low), 0.0, 1.0);
}

QList<double> Axis::ticks(int maxTicks) const {
    if (m_scale == AxisScale::Logarithmic && m_high - m_low < 1 - slack)
        return Axis(AxisScale::Linear, toValue(m_low), toValue(m_high)).ticks(std::min(maxTicks, 4));
    const double unit = step(maxTicks);
    const double first = std::ceil(m_low / unit - slack);
    const int count = static_cast<int>(std::floor(m_high / unit + slack) - first) + 1;
    QList<double> values;
    for (int tick = 0; tick < count; ++tick)
        values.append(toValue((first + tick) * unit));
    return values;
}

QString Axis::compactNumber(double value) {
    constexpr std::array prefixes{"", "k", "M", "G", "T", "P", "E"};
    std::size_t prefix = 0;
    for (; std::abs(value) >= 999.5 && prefix + 1 < prefixes.size(); ++prefix)
        value /= 1000;
    return QLocale().toString(value, 'g', 3) + prefixes.at(prefix);
}

double Axis::step(int maxTicks) const {
    const double least = (m_high - m_low) / std::max(1, maxTicks - 1);
    if (m_scale == AxisScale::Logarithmic)
        return std::max(1.0, std::ceil(least - slack));
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (power * factor >= least * (1 - slack))
            return power * factor;
    }
    return power * 10;
}

double Axis::toValue(double coordinate) const {
    return m_scale == AxisScale::Logarithmic ? std::pow(10, coordinate) : coordinate;
}

} // namespace parlor

#pragma once

#include <QtGlobal>

/// The distributions that Parlor needs of Boost.Math, which only this file's source includes.
namespace parlor {

/// How many of `tries` succeed, each with the same chance.
struct Binomial {
    qint64 tries = 0;
    double chance = 0;

    double mean() const { return static_cast<double>(tries) * chance; }
    double variance() const { return mean() * (1 - chance); }
    double exactly(qint64 count) const;
    double atMost(qint64 count) const;
    /// The least count for which atMost() reaches `share`, which lies between 0 and 1. Above a variance of a million
    /// it is that of the normal curve, which is off by a count or so in a spread of thousands.
    qint64 quantile(double share) const;
};

/// The value below which `share` of a standard normal variable lies.
double normalQuantile(double share);
/// The chance that a chi-square variable exceeds `statistic`.
double chiSquareTail(double statistic, int degreesOfFreedom);
/// The chance that a chi-square test at `level` finds a difference of that non-centrality.
double chiSquarePower(double nonCentrality, int degreesOfFreedom, double level);

} // namespace parlor

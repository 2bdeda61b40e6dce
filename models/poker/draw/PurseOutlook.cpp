#include "models/poker/draw/PurseOutlook.h"

#include <bit>
#include <cmath>
#include <complex>
#include <numbers>
#include <vector>

namespace parlor {

namespace {

using Spectrum = std::vector<std::complex<double>>;

/// The discrete Fourier transform of a power of two values, in place.
void fourierTransform(Spectrum& values) {
    const std::size_t size = values.size();
    for (std::size_t place = 1, mirrored = 0; place < size; ++place) {
        std::size_t bit = size / 2;
        for (; (mirrored & bit) != 0; bit /= 2)
            mirrored ^= bit;
        mirrored ^= bit;
        if (place < mirrored)
            std::swap(values[place], values[mirrored]);
    }
    Spectrum turns(size / 2);
    for (std::size_t step = 0; step < turns.size(); ++step)
        turns[step] = std::polar(1.0, -2 * std::numbers::pi * static_cast<double>(step) / static_cast<double>(size));
    for (std::size_t half = 1; half < size; half *= 2) {
        const std::size_t stride = size / (2 * half);
        for (std::size_t block = 0; block < size; block += 2 * half) {
            for (std::size_t step = 0; step < half; ++step) {
                const std::complex<double> odd = values[block + half + step] * turns[step * stride];
                values[block + half + step] = values[block + step] - odd;
                values[block + step] += odd;
            }
        }
    }
}

/// Turns the chances of one hand's pays into those of the sum of `hands` hands, modulo the number of values.
void sumOverHands(Spectrum& chances, int hands) {
    fourierTransform(chances);
    // The conjugate lets the same transform lead back.
    for (std::complex<double>& value : chances)
        value = std::conj(std::polar(std::pow(std::abs(value), hands), hands * std::arg(value))) /
                static_cast<double>(chances.size());
    fourierTransform(chances);
}

} // namespace

PurseOutlook PurseOutlook::after(int hands, const PayTable& payTable, const PerfectPlay& play) {
    const int finalHands = payTable.game().finalHandCount();
    int topPay = 1;
    for (int place = 0; place < finalHands; ++place)
        topPay = std::max(topPay, payTable.pay(place));
    // Sums beyond eight standard deviations and four more jackpots are too rare to matter.
    const double reach = 8 * std::sqrt(play.variance * hands);
    const double least = std::max(0.0, play.payback * hands - reach - topPay);
    const double span = play.payback * hands + reach + 4.0 * topPay - least;
    constexpr double mostSteps = 1 << 20;
    const auto step = static_cast<qint64>(std::ceil(span / mostSteps));
    const auto steps = static_cast<qint64>(std::bit_ceil(static_cast<quint64>(span / static_cast<double>(step))));

    Spectrum chances(steps);
    for (int place = 0; place < finalHands; ++place) {
        // Only pays of many thousands need steps above 1. A pay between two steps is shared so that its mean stays.
        const qint64 below = payTable.pay(place) / step;
        const double share = static_cast<double>(payTable.pay(place) % step) / static_cast<double>(step);
        chances[below % steps] += play.chanceOf(place) * (1 - share);
        chances[(below + 1) % steps] += play.chanceOf(place) * share;
    }
    sumOverHands(chances, hands);

    PurseOutlook outlook{hands};
    double lower = 0;
    const qint64 first = static_cast<qint64>(least) / step;
    for (qint64 sum = first; sum < first + steps; ++sum) {
        const qint64 gain = sum * step - hands;
        const double chance = chances[sum % steps].real();
        outlook.low = lower < 0.05 ? gain : outlook.low;
        outlook.middle = lower < 0.5 ? gain : outlook.middle;
        outlook.high = lower < 0.95 ? gain : outlook.high;
        outlook.chanceAhead += gain > 0 ? chance : 0;
        lower += chance;
    }
    outlook.chanceAhead = std::clamp(outlook.chanceAhead, 0.0, 1.0);
    return outlook;
}

} // namespace parlor

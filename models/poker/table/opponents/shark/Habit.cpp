#include "models/poker/table/opponents/shark/Habit.h"

#include <numeric>

namespace parlor {

namespace {

/// On the scale of handStrength: each pair, and coarser steps below and above. The first is always, the last never.
constexpr std::array habitLimits{0,  2,  4,  6,  9,  11, 13, 15, 17, 19, 21, 23, 25, 27, 29,
                                 31, 33, 35, 39, 43, 47, 51, 55, 59, 63, 67, 72, 75, 78, handStrength::steps};
constexpr int leastPair = handStrength::pairOf(Card::Two);

/// How often they do it below their limit. A bluffer picks hands without a pair; a careless player picks any.
struct Slip {
    double withNothing;
    double withMore;
    double prior;
};
constexpr std::array<Slip, 8> habitSlips{{{0.003, 0.003, 0.4},
                                          {0.06, 0.003, 0.1},
                                          {0.15, 0.003, 0.1},
                                          {0.35, 0.003, 0.06},
                                          {0.7, 0.003, 0.03},
                                          {0.06, 0.06, 0.15},
                                          {0.2, 0.2, 0.1},
                                          {0.5, 0.5, 0.06}}};

/// How often they do it from their limit up.
struct Resolve {
    double chance;
    double prior;
};
constexpr std::array<Resolve, 3> habitResolves{{{0.997, 0.75}, {0.8, 0.17}, {0.5, 0.08}}};

/// So much of the belief goes back to the start with each lesson, so that a rival who changes is followed.
constexpr double forgetting = 1e-4;

void scaleToOne(std::vector<double>& weights) {
    const double scale = 1 / std::accumulate(weights.begin(), weights.end(), 0.0);
    for (double& weight : weights)
        weight *= scale;
}

} // namespace

Habit::Habit(int usualLimit) {
    constexpr double spread = 12;
    for (const int limit : habitLimits) {
        const double distance = (limit - std::min(usualLimit, handStrength::steps)) / spread;
        const bool isExtreme = limit == habitLimits.front() || limit == habitLimits.back();
        const double ofLimit = 1 / (1 + distance * distance) + (isExtreme ? 0.5 : 0);
        for (const Slip& slip : habitSlips) {
            for (const Resolve& resolve : habitResolves)
                m_prior.push_back(ofLimit * slip.prior * resolve.prior);
        }
    }
    scaleToOne(m_prior);
    m_weights = m_prior;
    sumUp();
}

void Habit::learn(bool did, const ByStrength& held) {
    std::array<double, handStrength::steps + 1> below{};
    std::partial_sum(held.begin(), held.end(), below.begin() + 1);
    const double total = below.back();
    auto weight = m_weights.begin();
    for (const int limit : habitLimits) {
        const double nothing = below[std::min(limit, leastPair)];
        for (const Slip& slip : habitSlips) {
            const double slips = nothing * slip.withNothing + (below[limit] - nothing) * slip.withMore;
            for (const Resolve& resolve : habitResolves) {
                const double does = slips + (total - below[limit]) * resolve.chance;
                *weight++ *= did ? does : total - does;
            }
        }
    }
    scaleToOne(m_weights);
    for (std::size_t theory = 0; theory < m_weights.size(); ++theory)
        m_weights[theory] += forgetting * (m_prior[theory] - m_weights[theory]);
    sumUp();
}

void Habit::sumUp() {
    // What each limit adds from its own strength up, to hands without a pair and to the others.
    std::array<double, handStrength::steps + 1> stepsOfNothing{};
    std::array<double, handStrength::steps + 1> stepsOfMore{};
    auto weight = m_weights.cbegin();
    for (const int limit : habitLimits) {
        double withNothing = 0;
        double withMore = 0;
        double above = 0;
        for (const Slip& slip : habitSlips) {
            double ofSlip = 0;
            double resolved = 0;
            for (const Resolve& resolve : habitResolves) {
                ofSlip += *weight;
                resolved += *weight++ * resolve.chance;
            }
            withNothing += ofSlip * slip.withNothing;
            withMore += ofSlip * slip.withMore;
            above += resolved;
        }
        stepsOfNothing[0] += withNothing;
        stepsOfNothing[limit] += above - withNothing;
        stepsOfMore[0] += withMore;
        stepsOfMore[limit] += above - withMore;
    }
    std::partial_sum(stepsOfMore.begin(), stepsOfMore.end() - 1, m_chances.begin());
    std::partial_sum(stepsOfNothing.begin(), stepsOfNothing.begin() + leastPair, m_chances.begin());
}

} // namespace parlor

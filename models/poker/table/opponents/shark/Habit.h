#pragma once

#include "models/poker/table/opponents/HandStrength.h"

#include <vector>

namespace parlor {

/// With which hands a rival does one thing, such as raising in one spot. It weighs, by Bayes' rule, many simple
/// theories of one form: from some strength up they mostly do it, and below that they sometimes do.
class Habit {
public:
    /// Before anything is seen, limits near `usualLimit` are the likeliest.
    explicit Habit(int usualLimit);

    /// The chance that they do it with a hand of that strength; never quite 0 or 1.
    double chance(int strength) const { return m_chances[strength]; }
    /// They did it, or not, with a hand whose strength `held` weighs by all else that was seen.
    void learn(bool did, const ByStrength& held);

private:
    void sumUp();

    std::vector<double> m_prior;
    std::vector<double> m_weights; ///< by limit, then slip, then resolve
    ByStrength m_chances{};
};

} // namespace parlor

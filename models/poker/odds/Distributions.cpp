#include "models/poker/odds/Distributions.h"

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/distributions/non_central_chi_squared.hpp>
#include <boost/math/distributions/normal.hpp>

namespace parlor {

namespace {

namespace math = boost::math;
namespace policies = math::policies;

/// Plain doubles are several times faster than long ones, and the same size on every platform.
using Policy = policies::policy<policies::promote_double<false>, policies::overflow_error<policies::ignore_error>,
                                policies::discrete_quantile<policies::integer_round_up>>;
using ChiSquare = math::chi_squared_distribution<double, Policy>;

math::binomial_distribution<double, Policy> distributionOf(const Binomial& binomial) {
    return {static_cast<double>(binomial.tries), binomial.chance};
}

} // namespace

double Binomial::exactly(qint64 count) const {
    return count < 0 || count > tries ? 0 : math::pdf(distributionOf(*this), static_cast<double>(count));
}

double Binomial::atMost(qint64 count) const {
    return count < 0 ? 0 : count >= tries ? 1 : math::cdf(distributionOf(*this), static_cast<double>(count));
}

qint64 Binomial::quantile(double share) const {
    // The exact search takes time in proportion to the spread.
    if (variance() == 0 || variance() > 1e6)
        return std::llround(mean() + normalQuantile(share) * std::sqrt(variance()));
    return std::llround(math::quantile(distributionOf(*this), share));
}

double normalQuantile(double share) {
    return math::quantile(math::normal_distribution<double, Policy>(), share);
}

double chiSquareTail(double statistic, int degreesOfFreedom) {
    return math::cdf(math::complement(ChiSquare(degreesOfFreedom), statistic));
}

double chiSquarePower(double nonCentrality, int degreesOfFreedom, double level) {
    const double critical = math::quantile(math::complement(ChiSquare(degreesOfFreedom), level));
    const math::non_central_chi_squared_distribution<double, Policy> shifted(degreesOfFreedom, nonCentrality);
    return math::cdf(math::complement(shifted, critical));
}

} // namespace parlor

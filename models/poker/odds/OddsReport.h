#pragma once

#include "models/poker/odds/OddsSample.h"

#include <QByteArray>

/// A sample's counts as text for files and the console, the same in every locale.
namespace parlor::oddsReport {

/// Seven rows, with straight and royal flushes counted under Flush. Wild cards add an eighth.
QByteArray classic(const OddsSample& sample);
/// `category,count,share,exact`, and a row for each category key.
QByteArray csv(const OddsSample& sample);
/// What csv() holds, with the seed, each share's 95% interval and the chi-square test.
QByteArray json(const OddsSample& sample);

} // namespace parlor::oddsReport

#pragma once

#include "models/common/BackgroundJob.h"

namespace parlor {

/// Work on a tree of up to this many answers, or a text of up to this size, takes about a frame at most.
constexpr int quickAnswers = 12'000;
constexpr qint64 quickTextSize = 1 << 20;

/// Does quick work at once, so that no key press falls into a gap, and the rest as BackgroundJob::start() does.
template <typename Work, typename Done>
void runNowOrLater(BackgroundJob& job, bool isQuick, Work work, Done done) {
    if (isQuick)
        job.runAtOnce(std::move(work), std::move(done));
    else
        job.start(std::move(work), std::move(done));
}

} // namespace parlor

#pragma once

#include <atomic>

namespace parlor {

/// The line between long work and whoever waits for it: a request to stop one way, progress the other.
struct JobControl {
    std::atomic<bool> stop = false;
    std::atomic<double> progress = 0; ///< from 0 to 1
};

} // namespace parlor

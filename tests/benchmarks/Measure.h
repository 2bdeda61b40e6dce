#pragma once

#include <QElapsedTimer>

#include <functional>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace parlor {

using Work = std::function<void()>;

inline double milliseconds(const Work& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Zero where the C library does not tell.
inline double heapBytes() {
#ifdef __GLIBC__
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd);
#else
    return 0;
#endif
}

} // namespace parlor

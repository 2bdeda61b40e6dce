#include "tests/support/FullDisk.h"

#include <utility>
#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

namespace parlor {

namespace {

/// Returns the limit that held before.
quint64 limitFileSize(quint64 bytes) {
#ifdef Q_OS_UNIX
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const quint64 old = std::exchange(limit.rlim_cur, bytes);
    setrlimit(RLIMIT_FSIZE, &limit);
    return old;
#else
    return bytes;
#endif
}

} // namespace

bool FullDisk::isAvailable() {
#ifdef Q_OS_UNIX
    return true;
#else
    return false;
#endif
}

FullDisk::FullDisk(quint64 maxFileBytes) : m_oldLimit(limitFileSize(maxFileBytes)) {}

FullDisk::~FullDisk() {
    limitFileSize(m_oldLimit);
}

} // namespace parlor

#include "tests/app/safety/FaultyWrites.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>

namespace parlor {

namespace {

WriteFault plannedFault = WriteFault::Failure;
int spoiledWrite = 0;
std::atomic<int> writesMade = 0;

/// `change(halves)` makes none, half or all of a change.
template <typename Change>
long attempt(Change change) {
    const int number = ++writesMade;
    if (spoiledWrite == 0 || number < spoiledWrite || (number > spoiledWrite && plannedFault == WriteFault::Failure))
        return change(2);
    if (plannedFault == WriteFault::Kill) {
        change(1);
        _exit(0);
    }
    errno = ENOSPC;
    return -1;
}

bool isPlainFile(int descriptor) {
    struct stat status{};
    return fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
}

} // namespace

void planWriteFault(WriteFault fault, int number) {
    plannedFault = fault;
    spoiledWrite = number;
}

bool writeFaultHasCome() {
    return spoiledWrite > 0 && writesMade >= spoiledWrite;
}

} // namespace parlor

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's own are reserved
extern "C" {

ssize_t write(int descriptor, const void* bytes, size_t count) {
    const auto change = [=](size_t halves) { return syscall(SYS_write, descriptor, bytes, count * halves / 2); };
    return parlor::isPlainFile(descriptor) ? parlor::attempt(change) : change(2);
}

ssize_t pwrite64(int descriptor, const void* bytes, size_t count, off64_t offset) {
    return parlor::attempt(
        [=](size_t halves) { return syscall(SYS_pwrite64, descriptor, bytes, count * halves / 2, offset); });
}

int rename(const char* from, const char* to) noexcept {
    return parlor::attempt(
        [=](int halves) { return halves < 2 ? 0 : syscall(SYS_renameat2, AT_FDCWD, from, AT_FDCWD, to, 0); });
}

// Waiting for the disk guards against a loss of power, which this cannot bring about.
int fsync(int /*descriptor*/) {
    return 0;
}

int fdatasync(int /*descriptor*/) {
    return 0;
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

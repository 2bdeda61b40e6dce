#include "models/connect4/engine/ScoreTable.h"

#include <cstdlib>
#include <cstring>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace parlor {

namespace {

constexpr std::size_t megabyte = std::size_t{1} << 20;
constexpr std::size_t hugePage = 2 * megabyte;

} // namespace

ScoreTable::ScoreTable(std::size_t megabytes) {
    const std::size_t bytes = std::clamp<std::size_t>(megabytes, 1, maxMegabytes) * megabyte;
    std::size_t reserved = bytes + hugePage;
    // Unlike new, calloc leaves the zeroing to the system, page by page as the search gets there.
    m_memory.reset(std::calloc(reserved, 1));
    void* start = m_memory.get();
    if (start == nullptr)
        throw std::bad_alloc();
    std::align(hugePage, bytes, start, reserved);
#ifdef __linux__
    madvise(start, bytes, MADV_HUGEPAGE);
#endif
    m_buckets = static_cast<Bucket*>(start);
    m_bucketCount = bytes / sizeof(Bucket);
}

void ScoreTable::clear() {
    std::memset(static_cast<void*>(m_buckets), 0, m_bucketCount * sizeof(Bucket));
}

void ScoreTable::Release::operator()(void* memory) const {
    std::free(memory);
}

} // namespace parlor

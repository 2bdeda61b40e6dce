#include "models/connect4/engine/TableMemory.h"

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

TableMemory::TableMemory(std::size_t megabytes) : m_bytes(megabytes * megabyte) {
    std::size_t reserved = m_bytes + hugePage;
    // Unlike new, calloc leaves the zeroing to the system, page by page as the search gets there.
    m_memory.reset(std::calloc(reserved, 1));
    m_start = m_memory.get();
    if (m_start == nullptr)
        throw std::bad_alloc();
    std::align(hugePage, m_bytes, m_start, reserved);
#ifdef __linux__
    madvise(m_start, m_bytes, MADV_HUGEPAGE);
#endif
}

void TableMemory::clear() {
    std::memset(m_start, 0, m_bytes);
}

void TableMemory::Release::operator()(void* memory) const {
    std::free(memory);
}

} // namespace parlor

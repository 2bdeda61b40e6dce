#pragma once

#include <cstddef>
#include <memory>

namespace parlor {

/// Zeroed memory for a table that is read at random, in huge pages where the system has them.
class TableMemory {
public:
    /// Throws std::bad_alloc if the system refuses it.
    explicit TableMemory(std::size_t megabytes);

    void* start() const { return m_start; }
    std::size_t bytes() const { return m_bytes; }
    void clear();

private:
    struct Release {
        void operator()(void* memory) const;
    };

    std::size_t m_bytes;
    std::unique_ptr<void, Release> m_memory;
    void* m_start = nullptr;
};

} // namespace parlor

#pragma once

#include "models/connect4/engine/SolverPosition.h"

#include <string>
#include <vector>

namespace parlor {

/// What the book knows of one position.
struct BookEntry {
    int score = 0;
    /// One bit for each column that keeps the score; 0 if they were not worked out.
    unsigned bestColumns = 0;
    /// Whether finding the best columns took long, so that the book goes deeper from here.
    bool isCostly = false;

    friend bool operator==(const BookEntry&, const BookEntry&) = default;
};

/// Solved 7x6 positions. A position and its mirror image share an entry.
class OpeningBook {
public:
    static constexpr std::size_t maxBytes = 2'000'000;

    /// The book that ships in the program, read on first use.
    static const OpeningBook& builtIn();

    /// Nothing if the bytes are not a whole, undamaged book.
    static std::optional<OpeningBook> fromBytes(std::string_view bytes);
    std::string toBytes() const;

    std::optional<BookEntry> find(const SolverPosition& position) const;
    /// Adds or replaces the entry of a 7x6 position.
    void set(const SolverPosition& position, BookEntry entry);

    std::size_t size() const { return m_records.size(); }
    /// Whether one more entry would take the file past maxBytes.
    bool isFull() const;
    /// The position of one of the entries, which are in the order of their keys.
    SolverPosition positionAt(std::size_t index) const;

private:
    std::vector<std::uint64_t> m_records; ///< ascending
};

} // namespace parlor

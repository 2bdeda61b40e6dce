#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <unordered_map>

namespace parlor {

/// Looks a fixed number of moves ahead on the 7x6 board, by trying them. It shares no code with the solver.
class PlainSearch {
public:
    explicit PlainSearch(const std::string& moves);

    bool canPlay(int column) const { return m_heights[column] < rows; }
    /// Whether the mover wins with at most `moves` discs, the first of them in this column.
    bool winsBy(int column, int moves);
    /// Whether the rival wins with at most `moves` discs after the mover has played this column.
    bool losesBy(int column, int moves);

private:
    static constexpr int columns = 7;
    static constexpr int rows = 6;

    bool makesLine(int column) const;
    bool wins(int moves);
    void play(int column);
    void takeBack(int column);

    std::array<std::uint64_t, 2> m_discs{}; ///< the mover's, then the rival's; a byte a column
    std::array<int, columns> m_heights{};
    std::array<std::unordered_map<std::uint64_t, bool>, 8> m_known; ///< by the moves that are left
};

} // namespace parlor

#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

namespace parlor {

/// Who owns a disc: the player who made the game's first move, or the other.
enum class Side : std::uint8_t { First, Second };

constexpr Side opponentOf(Side side) {
    return side == Side::First ? Side::Second : Side::First;
}

/// For arrays that hold something for each side.
constexpr int indexOf(Side side) {
    return static_cast<int>(side);
}

struct BoardSize {
    static constexpr int least = 4;
    static constexpr int most = 20;

    int columns = 7;
    int rows = 6;

    int cells() const { return columns * rows; }
    bool operator==(const BoardSize&) const = default;
};

/// Counted from 0, from the left and from the floor.
struct BoardCell {
    int column = 0;
    int row = 0;

    bool operator==(const BoardCell&) const = default;
};

/// A run of one side's discs, by its two ends.
struct DiscLine {
    BoardCell from;
    BoardCell to;

    bool contains(BoardCell cell) const;
    bool operator==(const DiscLine&) const = default;
};

/// The contents of a Connect Four board of any size. It knows nothing of turns, and draws nothing.
class GameBoard {
public:
    /// A mask for each column, with the floor in bit 0.
    using Masks = std::array<std::uint32_t, BoardSize::most>;

    /// An empty board.
    explicit GameBoard(BoardSize size = {}) : m_size(size) {}

    /// The board's dimensions.
    BoardSize size() const { return m_size; }
    int columns() const { return m_size.columns; }
    int rows() const { return m_size.rows; }

    /// Whose disc is in the cell; nothing for an empty one.
    std::optional<Side> at(BoardCell cell) const;
    /// Where the side's discs are.
    const Masks& discs(Side side) const { return m_discs[indexOf(side)]; }
    /// How many discs the column holds.
    int height(int column) const { return static_cast<int>(std::bit_width(m_discs[0][column] | m_discs[1][column])); }
    /// How many discs the side has on the board.
    int discCount(Side side) const;
    /// False for a full column, and for one that is not on the board.
    bool hasRoom(int column) const { return column >= 0 && column < columns() && height(column) < rows(); }
    /// True when no column has room.
    bool isFull() const;
    /// True when there is no disc.
    bool isEmpty() const { return *this == GameBoard(m_size); }

    /// Lets a disc fall into a column that has room, and returns the row where it lands.
    int drop(int column, Side side) {
        const int row = height(column);
        m_discs[indexOf(side)][column] |= 1U << row;
        return row;
    }
    /// Takes the bottom disc out of a column; the rest fall.
    void pop(int column);
    /// Gives a disc to a side, or takes the top disc of a column out.
    void put(BoardCell cell, std::optional<Side> side);
    /// Empties the board.
    void reset() { m_discs = {}; }

    /// Who has `length` or more in a line; `favoured` when both have.
    std::optional<Side> winner(int length = 4, Side favoured = Side::First) const;
    /// Whether one of the side's lines touches the column, which is all that a drop there can have changed.
    bool hasLineTouching(int column, Side side, int length) const;
    /// Whether the side has a line that is no diagonal.
    bool hasStraightLine(Side side, int length) const;
    /// Each stretch of `length` of the side's discs; a longer run is several that overlap.
    std::vector<DiscLine> lines(Side side, int length) const;
    /// The side's discs that stand in a line.
    Masks discsInLines(Side side, int length) const;

    bool operator==(const GameBoard&) const = default;

private:
    BoardSize m_size;
    std::array<Masks, 2> m_discs{};
};

} // namespace parlor

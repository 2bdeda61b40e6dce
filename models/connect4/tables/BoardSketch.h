#pragma once

#include "models/connect4/GameBoard.h"

namespace parlor {

struct CellMark {
    enum class Kind {
        Suggested, ///< where the hinted or the better move goes
        Faulted,   ///< the disc of a mistake
        Threat,    ///< a disc of `side` here would make a line
        Planned,   ///< where `side` plays next
        Region,    ///< worth a closer look
    };

    BoardCell cell;
    Kind kind = Kind::Suggested;
    Side side = Side::First;

    bool operator==(const CellMark&) const = default;
};

/// A line that `side` has not made, but could.
struct SketchedLine {
    DiscLine line;
    Side side = Side::First;

    bool operator==(const SketchedLine&) const = default;
};

/// What is drawn over a board to explain it.
struct BoardSketch {
    std::vector<CellMark> marks;
    std::vector<SketchedLine> lines;

    void add(const BoardSketch& other) {
        marks.insert(marks.end(), other.marks.begin(), other.marks.end());
        lines.insert(lines.end(), other.lines.begin(), other.lines.end());
    }
    bool operator==(const BoardSketch&) const = default;
};

} // namespace parlor

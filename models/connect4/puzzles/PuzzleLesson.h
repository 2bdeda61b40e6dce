#pragma once

#include "models/connect4/puzzles/Puzzle.h"

namespace parlor {

/// A few puzzles on one idea, each with what there is to know before it.
struct PuzzleLesson {
    Q_DECLARE_TR_FUNCTIONS(PuzzleLesson)

public:
    static constexpr int count = 4;

    struct Step {
        PuzzleTheme theme;
        int length;
        std::uint64_t seed;
        QString text;

        PuzzleOrder order() const { return {theme, length, seed}; }
    };

    QString key; ///< under which a person's progress is stored
    QString title;
    QList<Step> steps;

    /// From 0 to count - 1, the easiest first; in the present language.
    static PuzzleLesson at(int index);
};

} // namespace parlor

#pragma once

#include "models/connect4/coach/Mistake.h"

#include <QVariantMap>

namespace parlor {

/// A position of the classic game with a task for the player to move.
struct Puzzle {
    static constexpr int longestWin = 7;

    enum class Goal {
        Win,     ///< played out, to the end
        Save,    ///< one move that avoids a loss
        KeepWin, ///< one move that keeps a win too long to play out
    };

    BoardSize size;
    QString moves;
    Goal goal = Goal::Win;
    /// The moves that the win takes; for Save, those within which a wrong move loses.
    int length = 0;
    /// The solver's score that a right move reaches.
    int target = 0;
    /// A bit for each right first move.
    unsigned answers = 0;
    /// What was played, if the position is from a person's game.
    std::optional<int> playedColumn;

    MoveHistory start() const;
    bool isAnswer(int column) const { return (answers >> column & 1U) != 0; }
    int firstAnswer() const { return std::countr_zero(answers); }

    /// The task of doing better, with its answers left to find; nothing unless the solver has proved the mistake.
    static std::optional<Puzzle> fromMistake(const MoveHistory& before, const Mistake& mistake);

    /// The form in which it is stored, which leaves the answers out.
    QVariantMap toMap() const;
    static std::optional<Puzzle> fromMap(const QVariantMap& map);

    bool operator==(const Puzzle&) const = default;
};

/// What kind of position a puzzle is looked for in.
enum class PuzzleTheme {
    Win,
    Save,
    Centre,         ///< in the opening, only the centre wins
    TwoThreats,     ///< a win in 2
    StackedThreats, ///< likewise
    NoSafeMove,     ///< likewise: every reply goes under a threat
    UnderThreat,    ///< at least half the columns lie under a threat
    OddThreat,      ///< the first player makes a threat on an odd row, and waits
    EvenThreat,     ///< the second player does on an even row
};

/// All that a puzzle is made from; the same order gives the same puzzle on every machine.
struct PuzzleOrder {
    PuzzleTheme theme = PuzzleTheme::Win;
    int length = 1; ///< for Centre, the discs on the board
    std::uint64_t seed = 0;
    // NOLINTNEXTLINE(readability-redundant-member-init): lets an initialiser leave it out without a warning
    std::optional<Puzzle> draft = {}; ///< if given, only its answers are to be found

    bool operator==(const PuzzleOrder&) const = default;
};

} // namespace parlor

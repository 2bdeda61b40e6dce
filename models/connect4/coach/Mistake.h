#pragma once

#include "models/connect4/MoveHistory.h"
#include "models/connect4/coach/Tactics.h"
#include "models/connect4/search/MoveVerdict.h"

namespace parlor {

class Solver;

/// A move gets the first that fits. The last two never fit a move of the classic game that the solver has judged.
enum class MistakeKind {
    MissedWin,
    MissedBlock,
    UnderThreat,
    AllowedFork,
    MissedFork,
    LostWin,
    LostDraw,
    GaveWay,
    AllowedWin, ///< lost at once in a way that only a variant has
    Doubtful,   ///< by an estimate alone
};

/// What the console calls it, such as "missed-win".
QString mistakeKey(MistakeKind kind);
/// Nothing for a sound move. `before` is the position in which it was made.
std::optional<MistakeKind> mistakeKindOf(const BoardRules& rules, const BoardState& before, const MoveReview& review);
/// For each move of a classic game on a board that the solver can hold, however long that takes.
std::vector<std::optional<MistakeKind>> mistakeKindsIn(const MoveHistory& game, Solver& solver);

/// A mistake, with what explains it at a glance.
struct Mistake {
    MistakeKind kind = MistakeKind::Doubtful;
    MoveReview review;
    Side side = Side::First;
    /// The move that wins, or that sets the trap, if the kind is about one.
    std::optional<BoardMove> keyMove;
    Trap::Shape trap = Trap::Shape::NoGoodReply;
    /// Whether the sketch belongs on the position before the move rather than after it.
    bool isSketchedBefore = false;
    BoardSketch sketch;

    static std::optional<Mistake> find(const BoardRules& rules, const BoardState& before, const MoveReview& review);

    /// Whether it is best understood from the win that it allowed, rather than from the one that it missed.
    bool isAboutRivalsWin() const;
    /// Whether the game's outcome with best play was another before it.
    bool changesOutcome() const { return review.played.outlook != review.best.outlook; }
    /// 2 for one that missed or allowed a win at once, or turned a win into a loss; else 1.
    int severity() const;
};

} // namespace parlor

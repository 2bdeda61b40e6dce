#pragma once

#include "models/connect4/BoardMove.h"

#include <QCoreApplication>

namespace parlor {

/// Where a move leads, for the player who makes it.
struct MoveVerdict {
    Q_DECLARE_TR_FUNCTIONS(MoveVerdict)

public:
    /// Open is a draw when the verdict is exact; in an estimate, no forced end was in sight.
    enum class Outlook { Loss = -1, Open = 0, Win = 1 };

    BoardMove move;
    Outlook outlook = Outlook::Open;
    int winnersMoves = 0; ///< until the end, this one included
    int score = 0;        ///< the classic solver's score, or the search's guess; else 0
    bool isExact = false;

    /// Orders moves: a quick win is worth most, and a quick loss least.
    std::pair<Outlook, int> worth() const {
        return {outlook, outlook == Outlook::Open ? score : -static_cast<int>(outlook) * winnersMoves};
    }
    /// From -1 to 1. Only a forced end lies beyond a half.
    double advantage() const;
    /// Such as "Win in 3"; an estimate begins with "≈".
    QString label() const;
    /// For a narrow column, such as "W3".
    QString shortLabel() const;
    /// A sentence with the score, which says so if it is an estimate.
    QString explanation() const;

    bool operator==(const MoveVerdict&) const = default;
};

/// A move that was made, beside the best one that there was.
struct MoveReview {
    MoveVerdict played;
    MoveVerdict best;

    /// 0 for a sound move, 1 for one that gave up a win or a draw, 2 for one that turned a win into a loss.
    int severity() const;
};

} // namespace parlor

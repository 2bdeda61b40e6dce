#pragma once

#include "models/poker/draw/strategy/HoldKind.h"

namespace parlor {

/// Which hands practice deals. The values are stored.
enum class PracticeFocus { AnyHand = 0, CloseDecisions = 1, OwnMistakes = 2 };

/// The hands of one round of practice, and what its review shows.
struct PracticeRound {
    static constexpr int length = 10;

    struct Hand {
        GradedHold grade;
        bool isPutRight = false; ///< a mistake that was tried again and solved
    };

    /// The mistakes in which the best hold was of one kind.
    struct MissedKind {
        HoldKind kind;
        int mistakes = 0;
        double cost = 0;
    };

    QList<Hand> hands;

    bool isComplete() const { return hands.size() >= length; }
    double cost() const;
    /// Places in `hands`, the costliest first.
    QList<int> mistakes() const;
    /// The costliest first.
    QList<MissedKind> missedKinds(const PayTable& payTable) const;
};

} // namespace parlor

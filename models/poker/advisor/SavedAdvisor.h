#pragma once

#include "models/poker/advisor/PracticeRound.h"

#include <QVariantMap>

namespace parlor {

/// What the advisor keeps from one start to the next.
struct SavedAdvisor {
    enum class Activity { Advice, Practice, Review };

    PayTable payTable;
    Activity activity = Activity::Advice;
    PokerHand hand; ///< counts only if it is full
    PracticeFocus focus = PracticeFocus::AnyHand;
    PracticeRound round;

    QVariantMap toMap() const;
    /// What cannot be read is left at its default.
    static Result<SavedAdvisor> fromMap(const QVariantMap& map);
};

} // namespace parlor

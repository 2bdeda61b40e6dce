#pragma once

#include "models/poker/HandValue.h"

#include <QList>
#include <QStringList>

#include <optional>

namespace parlor {

/// A kind of hand that a video poker game tells apart: a line of its pay table, or a hand that pays nothing.
struct FinalHand {
    HandCategory category;
    std::optional<int> usualPay = std::nullopt; ///< nothing if it can never pay
    const char* ownName = nullptr;              ///< for one that is only a part of its category

    bool canPay() const { return usualPay.has_value(); }
    QString name() const;
};

/// The rules of one video poker game. Draws, pay tables and perfect play learn of a game only what stands here.
struct VideoPoker {
    static constexpr int maxFinalHands = 16;

    QList<FinalHand> finalHands; ///< weakest first
    /// The place of a five-card hand in `finalHands`.
    int (*placeOf)(HandValue hand);
    /// The places whose pays make the short name of a table that is otherwise as usual.
    QList<int> namingPlaces;
    /// The short names of the tables that casinos offer.
    QStringList usualTables;

    int finalHandCount() const { return static_cast<int>(finalHands.size()); }

    static const VideoPoker& jacksOrBetter();
};

/// A number for each place in a game's final hands.
template <typename T>
using ByFinalHand = std::array<T, VideoPoker::maxFinalHands>;

} // namespace parlor

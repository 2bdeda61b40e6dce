#pragma once

#include "models/common/Result.h"
#include "models/poker/engine/HandDealer.h"

#include <QCoreApplication>

#include <cstdint>
#include <optional>

namespace parlor {

/// The deal that a person asks for.
struct DealOrder {
    Q_DECLARE_TR_FUNCTIONS(DealOrder)

public:
    int cardsPerHand = 5;
    std::optional<qint64> hands = 5'000'000; ///< nothing to deal until stopped
    std::optional<std::uint64_t> seed;       ///< nothing for a new one

    /// Reads a whole number as the person's locale writes it, or as 1e9 or 10^9.
    static std::optional<qint64> readCount(const QString& text, qint64 most);
    static Result<qint64> readHands(const QString& text, qint64 most = HandDealer::maxHands);
    /// Nothing for an empty text.
    static Result<std::optional<std::uint64_t>> readSeed(const QString& text);

    bool operator==(const DealOrder&) const = default;
};

} // namespace parlor

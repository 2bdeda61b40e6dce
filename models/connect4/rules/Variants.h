#pragma once

#include "models/connect4/rules/BoardRules.h"

#include <span>

namespace parlor {

const BoardRules& classicRules();

/// Every variant of Connect Four, the classic game first.
std::span<const BoardRules* const> allVariants();
/// Null for a key that no variant has.
const BoardRules* variantWithKey(const QString& key);

} // namespace parlor

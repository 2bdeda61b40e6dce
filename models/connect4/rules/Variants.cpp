#include "models/connect4/rules/Variants.h"

namespace parlor {

// NOLINTBEGIN(readability-redundant-declaration): each is defined in its variant's file.
const BoardRules& popOutRules();
const BoardRules& popTenRules();
const BoardRules& fiveInARowRules();
const BoardRules& gravityRules();
// NOLINTEND(readability-redundant-declaration)

std::span<const BoardRules* const> allVariants() {
    static const std::array all{&classicRules(), &popOutRules(), &popTenRules(), &fiveInARowRules(), &gravityRules()};
    return all;
}

const BoardRules* variantWithKey(const QString& key) {
    for (const BoardRules* rules : allVariants()) {
        if (rules->key() == key)
            return rules;
    }
    return nullptr;
}

} // namespace parlor

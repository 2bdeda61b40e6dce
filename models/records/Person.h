#pragma once

#include "models/common/Badge.h"

namespace parlor {

/// A member of the family, with what they have chosen for themselves.
struct Person {
    QString name;
    // NOLINTNEXTLINE(readability-redundant-member-init): lets an initialiser leave it out without a warning
    Badge badge = {};
    bool hidesBetting = false;

    bool operator==(const Person&) const = default;
};

} // namespace parlor

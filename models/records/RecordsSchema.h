#pragma once

#include <QStringList>

namespace parlor {

/// The version that this program writes, as PRAGMA user_version holds it.
constexpr int recordsVersion = 2;

/// People get their badges in turn from this one on, since the earlier ones sit at the poker table.
constexpr int firstPersonBadge = 6;

/// The statements that take a database from the version before `version` to it. A new file goes through all of them.
QStringList recordsMigration(int version);

} // namespace parlor

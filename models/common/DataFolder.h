#pragma once

#include <QDir>

namespace parlor {

/// Where the person's records, settings and own question tree live: PARLOR_DATA_DIR when that is set, else the
/// platform's usual place. It may not exist yet.
QDir dataFolder();

} // namespace parlor

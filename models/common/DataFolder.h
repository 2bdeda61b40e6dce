#pragma once

#include <QDir>

namespace parlor {

/// Where the person's records, settings and own question tree live: PARLOR_DATA_DIR when that is set, else the
/// platform's usual place. The folder is created if it can be; whoever writes there reports it if not.
QDir dataFolder();

} // namespace parlor

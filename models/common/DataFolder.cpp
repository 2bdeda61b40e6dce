#include "models/common/DataFolder.h"

#include <QStandardPaths>

namespace parlor {

QDir dataFolder() {
    const QString chosen = qEnvironmentVariable("PARLOR_DATA_DIR");
    return QDir(chosen.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) : chosen)
        .absolutePath();
}

} // namespace parlor

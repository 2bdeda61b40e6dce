#include "models/common/DataFolder.h"

#include <QStandardPaths>

namespace parlor {

QDir dataFolder() {
    QString path = qEnvironmentVariable("PARLOR_DATA_DIR");
    if (path.isEmpty())
        path = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    path = QDir(path).absolutePath();
    QDir().mkpath(path);
    return path;
}

} // namespace parlor

#pragma once

#include <QtGlobal>

namespace parlor {

/// While it lives, no file of this process or its children can grow past a size, as on a full disk.
class FullDisk {
public:
    /// False where the system has no such limit.
    static bool isAvailable();

    explicit FullDisk(quint64 maxFileBytes);
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    quint64 m_oldLimit = 0;
};

} // namespace parlor

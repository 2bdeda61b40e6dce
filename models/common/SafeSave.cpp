#include "models/common/SafeSave.h"

#include <QDir>
#include <QFileInfo>

namespace parlor {

SafeSave::SafeSave(const QString& path) : m_file(path), m_failed(!m_file.open(QIODevice::WriteOnly)) {}

bool SafeSave::write(QByteArrayView bytes) {
    m_failed = m_failed || m_file.write(bytes.data(), bytes.size()) != bytes.size();
    return !m_failed;
}

Status SafeSave::commit() {
    // QSaveFile::commit() ignores a failed flush, and would put a file that is cut short in the old one's place.
    if (!m_failed && m_file.flush() && m_file.commit())
        return Success{};
    return Failure{tr("Cannot save %1: %2.").arg(QDir::toNativeSeparators(m_file.fileName()), m_file.errorString())};
}

Status SafeSave::save(const QString& path, QByteArrayView bytes) {
    SafeSave file(path);
    file.write(bytes);
    return file.commit();
}

Result<QString> SafeSave::backUp(const QString& path) {
    const QString backup = firstFreeName(path + QStringLiteral(".bak"));
    QFile original(path);
    if (!original.open(QIODevice::ReadOnly))
        return Failure{tr("Cannot back up %1: %2.").arg(QDir::toNativeSeparators(path), original.errorString())};
    // Not QFile::copy(), which on a full disk can report success too.
    if (const Status saved = save(backup, original.readAll()); !saved)
        return saved.failure();
    return backup;
}

QString SafeSave::firstFreeName(const QString& path) {
    QString name = path;
    for (int number = 2; QFileInfo::exists(name); ++number)
        name = path + QString::number(number);
    return name;
}

} // namespace parlor

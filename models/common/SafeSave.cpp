#include "models/common/SafeSave.h"

#include <QDir>
#include <QFileInfo>

namespace parlor {

namespace {

std::unique_ptr<QFileDevice> deviceToSave(const QString& path) {
    if (SafeSave::isStream(path))
        return std::make_unique<QFile>(path);
    return std::make_unique<QSaveFile>(path);
}

} // namespace

// Unbuffered, since QSaveFile::commit() ignores a failed flush and puts a file that is cut short in the old one's
// place.
SafeSave::SafeSave(const QString& path)
    : m_file(deviceToSave(path)), m_failed(!m_file->open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {}

bool SafeSave::write(QByteArrayView bytes) {
    // A write that fills the disk takes what fits and gives no cause. Only the next one says what is wrong.
    while (!m_failed && !bytes.isEmpty()) {
        const qint64 written = m_file->write(bytes.data(), bytes.size());
        m_failed = written <= 0;
        bytes = bytes.sliced(std::max<qint64>(written, 0));
    }
    return !m_failed;
}

Status SafeSave::commit() {
    auto* replacement = qobject_cast<QSaveFile*>(m_file.get());
    if (!m_failed && (!replacement || replacement->commit()))
        return Success{};
    return Failure{tr("Cannot save %1: %2.").arg(QDir::toNativeSeparators(m_file->fileName()), m_file->errorString())};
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

bool SafeSave::isStream(const QString& path) {
    const QFileInfo file(path);
    return file.exists() && !file.isFile() && !file.isDir();
}

} // namespace parlor

#include "models/questions/document/TreeDraft.h"

#include "models/common/SafeSave.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace parlor {

TreeDraft::TreeDraft(const QDir& folder)
    : m_path(folder.filePath("unsaved-" + QUuid::createUuid().toString(QUuid::Id128) + ".txt")) {}

std::optional<TreeDraft> TreeDraft::findAbandoned(const QDir& folder) {
    for (const QFileInfo& file : folder.entryInfoList({"unsaved-*.txt"}, QDir::Files, QDir::Time)) {
        TreeDraft draft;
        draft.m_path = file.filePath();
        draft.hold();
        if (draft.m_lock->isLocked())
            return draft;
    }
    return std::nullopt;
}

TreeFile TreeDraft::original() const {
    QFile file(m_path);
    const QJsonDocument title = QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readLine() : "");
    QString path = title["file"].toString();
    // A file in the data folder has moved with it. The fingerprint keeps another of that name from being overwritten.
    const QFileInfo beside(QFileInfo(m_path).dir(), QFileInfo(path).fileName());
    if (!QFileInfo(path).dir().exists() && beside.isFile())
        path = beside.absoluteFilePath();
    return TreeFile(path, title["fingerprint"].toString().toLatin1(),
                    title["needsName"].toBool() ? TreeFile::Origin::OtherForm : TreeFile::Origin::Tagged);
}

void TreeDraft::hold() {
    if (m_lock)
        return;
    m_lock = std::make_shared<QLockFile>(m_path + ".lock");
    // Only the death of its program frees a lock, however long that has been running.
    m_lock->setStaleLockTime(0);
    m_lock->tryLock(0);
}

Status TreeDraft::write(const QString& path, const QuestionTree& tree, const TreeFile& original) {
    const QJsonObject title{{"file", original.path()},
                            {"fingerprint", QString::fromLatin1(original.fingerprint())},
                            {"needsName", original.needsName()}};
    SafeSave file(path);
    file.write(QJsonDocument(title).toJson(QJsonDocument::Compact).append('\n'));
    file.write(TreeFormat::write(tree));
    return file.commit();
}

void TreeDraft::discard() {
    QFile::remove(m_path);
    m_lock.reset();
}

QString TreeDraft::setAside() const {
    const QString aside = m_path + ".damaged";
    return QFile::rename(m_path, aside) ? aside : m_path;
}

} // namespace parlor

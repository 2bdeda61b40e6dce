#include "models/questions/files/TreeFile.h"

#include "models/common/SafeSave.h"
#include "models/common/TextFile.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QLockFile>

namespace parlor {

namespace {

constexpr int lockWaitMs = 10'000;
/// A kill can leave a lock that names no program. The system still guards the lock of one that is alive.
constexpr int lockStaleMs = 1000;

QByteArray fingerprintOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex();
}

bool isWrittenForm(const QByteArray& bytes) {
    const Result<ParsedTree> parsed = TreeFormat::read(bytes);
    return parsed && TreeFormat::write(parsed->tree) == bytes;
}

} // namespace

Result<ParsedTree> TreeFile::read(JobControl* control) {
    const Result<QByteArray> bytes = TextFile::readBytes(m_path, TreeFormat::maxBytes);
    if (!bytes)
        return bytes.failure();
    Result<ParsedTree> parsed = TreeFormat::read(*bytes, control);
    if (!parsed) {
        if (const Result<QString> text = TextFile::decode(*bytes); text && TreeFormat::formOf(*text) == TreeForm::Table)
            m_origin = Origin::Table;
        return Failure{shownPath() + ": " + parsed.error()};
    }
    noteRead(*bytes, *parsed);
    return parsed;
}

Result<RepairedTree> TreeFile::repair(JobControl* control) {
    const Result<QByteArray> bytes = TextFile::readBytes(m_path, TreeFormat::maxBytes);
    if (!bytes)
        return bytes.failure();
    Result<RepairedTree> repaired = TreeFormat::repair(*bytes, control);
    if (!repaired)
        return Failure{shownPath() + ": " + repaired.error()};
    noteRead(*bytes, repaired->parsed);
    return repaired;
}

void TreeFile::noteRead(const QByteArray& bytes, ParsedTree& parsed) {
    if (!parsed.notice.isEmpty())
        parsed.notice.prepend(shownPath() + ": ");
    m_fingerprint = fingerprintOf(bytes);
    m_origin = parsed.form == TreeForm::Tagged ? Origin::Tagged : Origin::OtherForm;
}

QString TreeFile::freeNameBeside() const {
    const QString stem =
        m_path.chopped(QFileInfo(m_path).suffix().isEmpty() ? 0 : QFileInfo(m_path).suffix().size() + 1);
    QString name = stem + ".txt";
    for (int number = 2; QFileInfo::exists(name); ++number)
        name = stem + u'-' + QString::number(number) + ".txt";
    return name;
}

SaveOutcome TreeFile::save(const QuestionTree& tree, Unseen unseen) {
    if (m_origin == Origin::OtherForm && unseen == Unseen::Refuse)
        return {SaveOutcome::Kind::Failed, tr("%1 is in another form, so it was not overwritten.").arg(shownPath())};
    const QByteArray bytes = TreeFormat::write(tree);
    if (bytes.size() > TreeFormat::maxBytes || tree.nodeCount() > QuestionTree::maxNodes) {
        return {SaveOutcome::Kind::Failed,
                tr("Cannot save %1: a tree past 256 MiB or 5 million nodes could not be read again.").arg(shownPath())};
    }
    // The lock keeps a second running copy from saving between the look at the old file and its replacement. Where no
    // lock can be made at all, the save itself reports the cause.
    QLockFile lock(m_path + ".lock");
    lock.setStaleLockTime(lockStaleMs);
    if (!lock.tryLock(lockWaitMs) && lock.error() == QLockFile::LockFailedError)
        return {SaveOutcome::Kind::Failed, tr("Cannot save %1: another program is saving it.").arg(shownPath())};

    SaveOutcome outcome = protectOldContents(unseen);
    if (!outcome.isSaved())
        return outcome;
    if (const Status saved = SafeSave::save(m_path, bytes); !saved)
        return {SaveOutcome::Kind::Failed, saved.error()};
    m_fingerprint = fingerprintOf(bytes);
    m_origin = Origin::WrittenHere;
    return outcome;
}

SaveOutcome TreeFile::protectOldContents(Unseen unseen) const {
    if (!QFileInfo(m_path).isFile())
        return {};
    const Result<QByteArray> old = TextFile::readBytes(m_path, TreeFormat::maxBytes);
    if (!old)
        return {SaveOutcome::Kind::Failed, old.error()};
    const bool isSeen = fingerprintOf(*old) == m_fingerprint;
    if (!isSeen && unseen == Unseen::Refuse) {
        return {SaveOutcome::Kind::ChangedOutside,
                tr("%1 was changed by another program, so it was not overwritten.").arg(shownPath())};
    }
    if (isSeen && (m_origin == Origin::WrittenHere || isWrittenForm(*old)))
        return {};
    const Result<QString> backup = SafeSave::backUp(m_path);
    if (!backup)
        return {SaveOutcome::Kind::Failed, backup.error()};
    return {SaveOutcome::Kind::Saved, tr("The old file is kept as %1.").arg(QDir::toNativeSeparators(*backup))};
}

QString TreeFile::shownPath() const {
    return QDir::toNativeSeparators(m_path);
}

} // namespace parlor

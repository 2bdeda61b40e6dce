#include "models/questions/history/OwnTree.h"

#include "models/common/SafeSave.h"
#include "models/common/TextFile.h"
#include "models/questions/tree/StarterTree.h"

namespace parlor {

namespace {

bool losesManyAnswers(const QuestionTree& before, const QuestionTree& after) {
    constexpr qsizetype many = 10;
    const qsizetype lost = answersLacking(before, after).size();
    return lost >= many || (lost > 1 && 2 * lost >= before.answerCount());
}

bool fileHolds(const TreeVersion& version, const QByteArray& bytes) {
    QFile file(version.path);
    return version.bytes == bytes.size() && file.open(QIODevice::ReadOnly) && file.readAll() == bytes;
}

} // namespace

QList<TreeVersion> OwnTree::versions() const {
    QList<TreeVersion> found;
    for (const QFileInfo& file : versionsFolder().entryInfoList(QDir::Files, QDir::Name | QDir::Reversed)) {
        if (const std::optional<TreeVersion> version = TreeVersion::of(file))
            found.append(*version);
    }
    return found;
}

qint64 OwnTree::bytesToOpen() const {
    return std::max(QFileInfo(path()).size(), versions().value(0).bytes);
}

Result<OwnTree::Opened> OwnTree::open(JobControl& control) const {
    TreeFile file(path());
    QString damage;
    QString aside;
    if (QFileInfo::exists(path())) {
        Result<ParsedTree> parsed = file.read(&control);
        if (parsed) {
            // The next save tries again, and says so if it fails too.
            std::ignore = keep(parsed->tree, false);
            // Whatever its form, this file is Parlor's to save: the first save keeps the old one as a backup.
            return Opened{TreeFile(path(), file.fingerprint()), std::move(*parsed), {}, {}, {}};
        }
        aside = SafeSave::firstFreeName(path() + ".damaged");
        if (control.stop || !TextFile::readBytes(path(), TreeFormat::maxBytes) || !QFile::rename(path(), aside))
            return parsed.failure();
        damage = parsed.error();
    }
    return Opened{
        TreeFile(path()), {starterTree(), {}}, damage, QFileInfo(aside).fileName(), newestWholeVersion(control)};
}

SaveOutcome OwnTree::save(TreeFile& file, const QuestionTree& tree, TreeFile::Unseen unseen) const {
    if (const Result<ParsedTree> before = TreeFile(path()).read()) {
        const bool isLoss = losesManyAnswers(before->tree, tree);
        // On a nearly full disk a much smaller tree still fits, and would be all that is left.
        if (const Status kept = keep(before->tree, isLoss); !kept && isLoss)
            return {SaveOutcome::Kind::Failed, kept.error()};
    }
    SaveOutcome outcome = file.save(tree, unseen);
    if (!outcome.isSaved())
        return outcome;
    if (const Status kept = keep(tree, false); !kept)
        outcome.message = tr("Your tree is saved, but not among its earlier versions. %1").arg(kept.error());
    return outcome;
}

Status OwnTree::keep(const QuestionTree& tree, bool precedesLoss) const {
    const QDir folder = versionsFolder();
    const QByteArray bytes = TreeFormat::write(tree);
    TreeVersion newest = versions().value(0);
    if (fileHolds(newest, bytes)) {
        if (precedesLoss && !std::exchange(newest.precedesLoss, true))
            QFile::rename(newest.path, folder.filePath(newest.fileName()));
        return Success{};
    }
    // A clock that was set back must not make this one look older than the last.
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const QDateTime time = newest.time.isValid() ? std::max(now, newest.time.addMSecs(1)) : now;
    folder.mkpath(folder.path());
    const TreeVersion version{{}, time, tree.answerCount(), precedesLoss};
    if (const Status saved = SafeSave::save(folder.filePath(version.fileName()), bytes); !saved)
        return saved.failure();
    for (const TreeVersion& old : versionsToDrop(versions(), now))
        QFile::remove(old.path);
    return Success{};
}

std::optional<TreeVersion> OwnTree::newestWholeVersion(JobControl& control) const {
    for (const TreeVersion& version : versions()) {
        if (!control.stop && TreeFile(version.path).read(&control))
            return version;
    }
    return std::nullopt;
}

} // namespace parlor

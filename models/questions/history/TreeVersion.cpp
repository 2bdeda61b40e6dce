#include "models/questions/history/TreeVersion.h"

#include <QRegularExpression>
#include <QSet>

namespace parlor {

namespace {

/// The same for two versions of which one is enough: an hour of the last day, a day of the last 30, else a month.
QString periodOf(const QDateTime& time, const QDateTime& now) {
    if (time > now.addDays(-1))
        return time.toUTC().toString("yyyy-MM-dd HH");
    return time.toUTC().toString(time > now.addDays(-30) ? "yyyy-MM-dd" : "yyyy-MM");
}

} // namespace

std::optional<TreeVersion> TreeVersion::of(const QFileInfo& file) {
    static const QRegularExpression form(R"(^([\d-]{10}T\d\d)(\d\d)(\d\d\.\d{3}Z)-(\d+)-answers(-before-loss)?\.txt$)");
    const QRegularExpressionMatch name = form.match(file.fileName());
    const QDateTime time = QDateTime::fromString(name.capturedTexts().mid(1, 3).join(u':'), Qt::ISODateWithMs);
    if (!time.isValid())
        return std::nullopt;
    return TreeVersion{file.filePath(), time, name.captured(4).toInt(), name.hasCaptured(5), file.size()};
}

QString TreeVersion::fileName() const {
    return time.toUTC().toString(Qt::ISODateWithMs).remove(u':') + u'-' + QString::number(answers) +
           (precedesLoss ? "-answers-before-loss.txt" : "-answers.txt");
}

QList<TreeVersion> versionsToDrop(const QList<TreeVersion>& newestFirst, const QDateTime& now,
                                  const VersionLimits& limits) {
    // Where room is short, it goes to the versions in this order.
    enum class Claim { Always, Loss, LastOfPeriod, Recent, None };
    std::vector<std::pair<Claim, qsizetype>> claims;
    QSet<QString> periods;
    int losses = 0;
    for (qsizetype place = 0; place < newestFirst.size(); ++place) {
        const TreeVersion& version = newestFirst[place];
        const QString period = periodOf(version.time, now);
        losses += version.precedesLoss ? 1 : 0;
        Claim claim = place < limits.recent ? Claim::Recent : Claim::None;
        if (place == 0 || (version.precedesLoss && losses == 1))
            claim = Claim::Always;
        else if (version.precedesLoss && losses <= limits.losses)
            claim = Claim::Loss;
        else if (!periods.contains(period))
            claim = Claim::LastOfPeriod;
        periods.insert(period);
        claims.emplace_back(claim, place);
    }
    std::ranges::sort(claims);

    QList<TreeVersion> dropped;
    qint64 room = limits.bytes;
    for (const auto& [claim, place] : claims) {
        if (claim == Claim::Always || (claim != Claim::None && newestFirst[place].bytes <= room))
            room -= newestFirst[place].bytes;
        else
            dropped.append(newestFirst[place]);
    }
    return dropped;
}

QStringList answersLacking(const QuestionTree& tree, const QuestionTree& other) {
    QSet<QStringView> known;
    known.reserve(other.answerCount());
    other.walk(other.root(), [&](NodeId id, int) {
        if (!other[id].isQuestion())
            known.insert(other[id].text);
        return true;
    });
    QStringList lacking;
    tree.walk(tree.root(), [&](NodeId id, int) {
        if (!tree[id].isQuestion() && !known.contains(tree[id].text))
            lacking.append(tree[id].text);
        return true;
    });
    return lacking;
}

} // namespace parlor

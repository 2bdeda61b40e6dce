#include "models/questions/history/TreeVersionsModel.h"

#include "models/questions/files/TreeFile.h"

#include <QLocale>

namespace parlor {

namespace {

QString firstFewAnswers(const QStringList& answers) {
    constexpr qsizetype few = 4;
    QStringList shown;
    for (const QString& answer : answers.mid(0, few))
        shown.append(TreeFormat::excerpt(answer));
    return shown.join(", ") + (answers.size() > few ? ", …" : "");
}

} // namespace

TreeVersionsModel::TreeVersionsModel(QList<TreeVersion> versions, QuestionTree openTree, QObject* parent)
    : QAbstractListModel(parent), m_versions(std::move(versions)), m_openTree(std::move(openTree)) {}

QString TreeVersionsModel::timeText(const TreeVersion& version) {
    const QDateTime time = version.time.toLocalTime();
    const qint64 daysAgo = time.date().daysTo(QDate::currentDate());
    if (daysAgo != 0 && daysAgo != 1)
        return QLocale().toString(time, QLocale::ShortFormat);
    const QString withSeconds = QLocale().timeFormat(QLocale::ShortFormat).remove(":ss").replace("mm", "mm:ss");
    return (daysAgo == 0 ? tr("Today, %1") : tr("Yesterday, %1")).arg(QLocale().toString(time.time(), withSeconds));
}

int TreeVersionsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_versions.size());
}

QVariant TreeVersionsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole))
        return {};
    const TreeVersion& shown = version(index.row());
    const QString answers = tr("%Ln answer(s)", nullptr, shown.answers);
    const QString size = shown.precedesLoss ? tr("%1, before many were removed").arg(answers) : answers;
    return QString(timeText(shown) + (role == Qt::DisplayRole ? QString(QChar::LineSeparator) : ", ") + size);
}

void TreeVersionsModel::lookInto(int row) {
    using Look = std::pair<QuestionTree, QString>;
    m_reader.start(
        [path = version(row).path, openTree = m_openTree](JobControl& control) -> Result<Look> {
            const Result<ParsedTree> parsed = TreeFile(path).read(&control);
            if (!parsed)
                return parsed.failure();
            return Look(parsed->tree, describeDifference(parsed->tree, openTree));
        },
        [this](const Result<Look>& look) {
            if (look)
                emit looked(look->first, look->second);
            else
                emit failed(look.error());
        });
}

QString TreeVersionsModel::describeDifference(const QuestionTree& version, const QuestionTree& openTree) {
    QStringList lines;
    if (const QStringList more = answersLacking(version, openTree); !more.isEmpty()) {
        lines.append(tr("It has %Ln answer(s) that the open tree lacks: %1", nullptr, static_cast<int>(more.size()))
                         .arg(firstFewAnswers(more)));
    }
    if (const QStringList fewer = answersLacking(openTree, version); !fewer.isEmpty()) {
        lines.append(tr("It lacks %Ln answer(s) of the open tree: %1", nullptr, static_cast<int>(fewer.size()))
                         .arg(firstFewAnswers(fewer)));
    }
    if (!lines.isEmpty())
        return lines.join(u'\n');
    return TreeFormat::write(version) == TreeFormat::write(openTree)
               ? tr("It is the same as the open tree.")
               : tr("It has the same answers as the open tree, but not the same questions.");
}

} // namespace parlor

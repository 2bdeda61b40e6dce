#include "models/questions/workshop/gather/MergeModel.h"

#include "models/questions/files/TreeFile.h"
#include "models/questions/workshop/NameList.h"

#include <QDir>

namespace parlor {

struct MergeModel::Outcome {
    QList<File> files;
    std::shared_ptr<TreeMerge> merge = std::make_shared<TreeMerge>();
    QList<MergeGap> gaps;
    std::optional<MergedTree> merged;
};

MergeModel::MergeModel(const QuestionTree& tree, const QStringList& paths) {
    m_job.start([tree, paths](JobControl& control) { return readAll(tree, paths, control); },
                [this](Outcome outcome) {
                    beginResetModel();
                    m_files = std::move(outcome.files);
                    m_merge = std::move(outcome.merge);
                    m_gaps = std::move(outcome.gaps);
                    m_partings.resize(m_gaps.size());
                    m_merged = std::move(outcome.merged);
                    endResetModel();
                    emit read();
                    emit mergedChanged();
                });
}

int MergeModel::addedAnswers() const {
    return countOf(&MergedTree::Share::added);
}

int MergeModel::leftOutAnswers() const {
    return countOf(&MergedTree::Share::leftOut);
}

int MergeModel::refusedFiles() const {
    return static_cast<int>(std::ranges::count(m_files, -1, &File::source));
}

QString MergeModel::fileOf(const MergeGap& gap) const {
    return std::ranges::find(m_files, gap.source, &File::source)->name;
}

void MergeModel::setParting(int gap, const Parting& parting) {
    m_partings[gap] = parting;
    m_job.start([merge = m_merge, partings = m_partings](JobControl&) { return merge->finish(partings); },
                [this](MergedTree merged) {
                    m_merged = std::move(merged);
                    emit dataChanged(index(0, CountColumn), index(rowCount() - 1, DetailColumn));
                    emit mergedChanged();
                });
}

int MergeModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_files.size());
}

int MergeModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant MergeModel::data(const QModelIndex& index, int role) const {
    const File& file = m_files[index.row()];
    if (role == HasFaultRole)
        return index.column() == DetailColumn && (file.source < 0 || !m_merged->shares[file.source].leftOut.isEmpty());
    if (role == Qt::TextAlignmentRole && index.column() == CountColumn)
        return Qt::AlignCenter;
    if (role != Qt::DisplayRole)
        return {};
    if (index.column() == CountColumn)
        return file.source < 0 ? QStringLiteral("–") : QLocale().toString(m_merged->shares[file.source].added.size());
    return index.column() == FileColumn ? file.name : detailOf(file);
}

QVariant MergeModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return (section == CountColumn ? Qt::AlignCenter : Qt::AlignLeft | Qt::AlignVCenter).toInt();
    return role == Qt::DisplayRole ? QStringList{tr("File"), tr("New answers"), tr("Which")}.value(section)
                                   : QVariant();
}

MergeModel::Outcome MergeModel::readAll(const QuestionTree& tree, const QStringList& paths, JobControl& control) {
    const QuestionTree fresh;
    Outcome outcome;
    int sources = 0;
    if (tree[tree.root()].text != fresh[fresh.root()].text || tree.answerCount() > 1)
        sources += outcome.merge->add(tree, control) ? 1 : 0;
    for (const QString& path : paths) {
        if (control.stop)
            return outcome;
        File file{QFileInfo(path).fileName(), {}};
        const Result<ParsedTree> parsed = TreeFile(path).read(&control);
        const Status added = parsed ? outcome.merge->add(parsed->tree, control) : parsed.failure();
        file.remark = added ? parsed->notice : added.error();
        file.remark.remove(QDir::toNativeSeparators(path) + ": ");
        file.source = added ? sources++ : -1;
        outcome.files.append(file);
    }
    if (sources > 0 && !control.stop) {
        outcome.gaps = outcome.merge->gaps();
        outcome.merged = outcome.merge->finish();
    }
    return outcome;
}

int MergeModel::countOf(QStringList MergedTree::Share::* answers) const {
    qsizetype count = 0;
    for (const File& file : m_files)
        count += file.source < 0 ? 0 : (m_merged->shares[file.source].*answers).size();
    return static_cast<int>(count);
}

QString MergeModel::detailOf(const File& file) const {
    constexpr qsizetype mostNamed = 20;
    if (file.source < 0)
        return tr("Not merged. %1").arg(file.remark);
    const MergedTree::Share& share = m_merged->shares[file.source];
    QStringList lines{nameList(share.added.mid(0, mostNamed), share.added.size())};
    if (!share.leftOut.isEmpty())
        lines.append(tr("Left out, for want of a question: %1")
                         .arg(nameList(share.leftOut.mid(0, mostNamed), share.leftOut.size())));
    else if (share.added.isEmpty())
        lines.append(tr("Nothing new"));
    lines.append(file.remark);
    lines.removeAll(QString());
    return lines.join(QChar::LineSeparator);
}

} // namespace parlor

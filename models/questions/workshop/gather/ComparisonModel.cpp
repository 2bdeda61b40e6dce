#include "models/questions/workshop/gather/ComparisonModel.h"

#include "models/questions/files/TreeFile.h"

namespace parlor {

ComparisonModel::ComparisonModel(const QuestionTree& tree, const QString& path) {
    using Outcome = Result<std::pair<TreeComparison, QString>>;
    m_job.start(
        [tree, path](JobControl& control) -> Outcome {
            const Result<ParsedTree> parsed = TreeFile(path).read(&control);
            if (!parsed)
                return parsed.failure();
            return std::pair(TreeComparison::of(tree, parsed->tree, control), parsed->notice);
        },
        [this](Outcome outcome) {
            if (!outcome) {
                emit failed(outcome.error());
                return;
            }
            beginResetModel();
            m_comparison = std::move(outcome->first);
            m_greatestDepth = std::ranges::max_element(m_comparison.lines, {}, &TreeComparison::Line::depth)->depth;
            endResetModel();
            emit compared(outcome->second);
        });
}

QString ComparisonModel::summary() const {
    QStringList parts;
    if (m_comparison.addedAnswers > 0)
        parts.append(tr("%Ln answer(s) added", nullptr, m_comparison.addedAnswers));
    if (m_comparison.removedAnswers > 0)
        parts.append(tr("%Ln answer(s) removed", nullptr, m_comparison.removedAnswers));
    if (m_comparison.changedTexts > 0)
        parts.append(tr("%Ln text(s) changed", nullptr, m_comparison.changedTexts));
    if (m_comparison.swappedQuestions > 0)
        parts.append(tr("yes and no swapped at %Ln question(s)", nullptr, m_comparison.swappedQuestions));
    return m_comparison.isEqual() ? tr("The two trees are the same") : parts.join(" · ");
}

int ComparisonModel::nextDifference(int row, bool downwards) const {
    const std::vector<TreeComparison::Line>& lines = m_comparison.lines;
    const int count = rowCount();
    for (int step = 1; step <= count; ++step) {
        const int next = (count + (downwards ? row + step : std::max(row, 0) - step)) % count;
        if (lines[next].differs() && (next == 0 || !lines[next - 1].differs()))
            return next;
    }
    return -1;
}

int ComparisonModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_comparison.lines.size());
}

int ComparisonModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ComparisonModel::data(const QModelIndex& index, int role) const {
    const TreeComparison::Line& line = m_comparison.lines[index.row()];
    const bool isText = index.column() == TextColumn;
    switch (role) {
    case Qt::DisplayRole: return isText ? textOf(line) : differenceOf(line);
    case Qt::AccessibleDescriptionRole: return isText ? differenceOf(line) : QString();
    case MarkRole: return static_cast<int>(line.isSwapped ? TreeComparison::Mark::Changed : line.mark);
    case DepthRole: return isText ? line.depth : 0;
    default: return {};
    }
}

QVariant ComparisonModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignLeft | Qt::AlignVCenter).toInt();
    return role == Qt::DisplayRole ? QStringList{tr("Both trees"), tr("In the file")}.value(section) : QVariant();
}

QString ComparisonModel::textOf(const TreeComparison::Line& line) {
    QString text = TreeFormat::excerpt(line.text, 200);
    if (line.foldedAnswers > 0)
        text += " … " + tr("%Ln answer(s), the same in both", nullptr, line.foldedAnswers);
    if (line.side == TreeComparison::Side::Top)
        return text;
    return (line.side == TreeComparison::Side::Yes ? tr("yes: %1") : tr("no: %1")).arg(text);
}

QString ComparisonModel::differenceOf(const TreeComparison::Line& line) {
    QStringList parts;
    if (line.mark == TreeComparison::Mark::Added)
        parts.append(tr("+ added"));
    if (line.mark == TreeComparison::Mark::Removed)
        parts.append(tr("− removed"));
    if (line.mark == TreeComparison::Mark::Changed)
        parts.append(tr("was “%1”").arg(TreeFormat::excerpt(line.oldText, 200)));
    if (line.isSwapped)
        parts.append(tr("yes and no swapped"));
    return parts.join(" · ");
}

} // namespace parlor

#include "models/questions/document/FindingsModel.h"

#include "models/questions/files/TreeFormat.h"

namespace parlor {

namespace {

constexpr int rowsPerFetch = 500;

} // namespace

void FindingsModel::setFindings(QuestionTree tree, std::vector<Finding> findings, Remark remark, QuestionTree changed) {
    beginResetModel();
    m_tree = std::move(tree);
    m_changed = std::move(changed);
    m_findings = std::move(findings);
    m_remark = remark;
    // As many rows as before, so that a list that is renewed after an edit can stay where it was.
    m_rows = std::min(std::max(m_rows, rowsPerFetch), total());
    endResetModel();
}

int FindingsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_rows;
}

QVariant FindingsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Finding& finding = m_findings[index.row()];
    const QuestionNode& node = m_tree[finding.node];
    const QString text = node.text.left(QuestionTree::maxTypedLength);
    switch (role) {
    case Qt::DisplayRole: return text;
    case Qt::AccessibleTextRole: {
        QStringList parts{text, whereText(finding.node), remarkText(finding.number)};
        parts.removeAll(QString());
        return parts.join(", ");
    }
    case NodeRole: return finding.node;
    case IsQuestionRole: return node.isQuestion();
    case WhereRole: return whereText(finding.node);
    case RemarkRole: return remarkText(finding.number);
    default: return {};
    }
}

bool FindingsModel::canFetchMore(const QModelIndex& parent) const {
    return !parent.isValid() && m_rows < total();
}

void FindingsModel::fetchMore(const QModelIndex& parent) {
    if (!canFetchMore(parent))
        return;
    const int rows = std::min(m_rows + rowsPerFetch, total());
    beginInsertRows({}, m_rows, rows - 1);
    m_rows = rows;
    endInsertRows();
}

QString FindingsModel::whereText(NodeId id) const {
    if (m_remark == Remark::NewText)
        return QStringLiteral("→ ") + m_changed[id].text.left(QuestionTree::maxTypedLength);
    if (id == m_tree.root())
        return tr("At the top");
    const QString question = TreeFormat::excerpt(m_tree[m_tree[id].parent].text);
    return m_tree.isYes(id) ? tr("Yes to “%1”").arg(question) : tr("No to “%1”").arg(question);
}

QString FindingsModel::remarkText(int number) const {
    switch (m_remark) {
    case Remark::Times: return tr("%Ln time(s)", nullptr, number);
    case Remark::Depth: return tr("%Ln deep", nullptr, number);
    case Remark::Answers: return tr("%Ln answer(s)", nullptr, number);
    case Remark::PlacesLeft: return number == 0 ? tr("gone for good") : tr("stays elsewhere");
    default: return {};
    }
}

} // namespace parlor

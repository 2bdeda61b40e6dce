#include "models/questions/tidy/ReplyGridModel.h"

#include "models/questions/files/TreeFormat.h"
#include "models/questions/tidy/KnownReplies.h"

namespace parlor {

NodeId ReplyGridModel::branchAround(const QuestionTree& tree, NodeId id) {
    while (tree[id].parent != noNode && tree[tree[id].parent].answers <= maxAnswers)
        id = tree[id].parent;
    return id;
}

ReplyGridModel::ReplyGridModel(const QuestionTree& tree, NodeId top, QObject* parent)
    : QAbstractTableModel(parent), m_told(KnownReplies(tree, top).traitsBelow(0)), m_traits(m_told) {}

bool ReplyGridModel::isOpen(const QModelIndex& index) const {
    return index.isValid() && m_told.at(index.column(), index.row()) == Traits::Cell::Unknown;
}

QModelIndex ReplyGridModel::firstOpen() const {
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            if (isOpen(index(row, column)))
                return index(row, column);
        }
    }
    return index(0, 0);
}

void ReplyGridModel::setReply(const QModelIndex& index, Traits::Cell reply) {
    if (!isOpen(index))
        return;
    m_traits.set(index.column(), index.row(), reply);
    emit dataChanged(index, index);
}

int ReplyGridModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_traits.questions().size());
}

int ReplyGridModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_traits.things().size());
}

QVariant ReplyGridModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole)
        return Qt::AlignCenter;
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole))
        return {};
    if (replyAt(index) == Traits::Cell::Unknown)
        return role == Qt::DisplayRole ? QStringLiteral("?") : tr("not known");
    return replyAt(index) == Traits::Cell::Yes ? tr("yes") : tr("no");
}

QVariant ReplyGridModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole)
        return {};
    return orientation == Qt::Vertical ? TreeFormat::excerpt(m_traits.questions().value(section), 40)
                                       : TreeFormat::excerpt(m_traits.things().value(section), 20);
}

} // namespace parlor

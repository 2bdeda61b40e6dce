#include "models/questions/document/QuestionTreeModel.h"

#include <QHash>

namespace parlor {

QuestionTreeModel::QuestionTreeModel(TreeEditor& editor, QObject* parent)
    : QAbstractItemModel(parent), m_editor(editor) {
    connect(&editor, &TreeEditor::aboutToReset, this, [this] { beginResetModel(); });
    connect(&editor, &TreeEditor::treeReplaced, this, [this] { endResetModel(); });
    // Rows that left and came one at a time would show a question with one side, and forget what was expanded.
    connect(&editor, &TreeEditor::aboutToMove, this, [this] { emit layoutAboutToBeChanged(); });
    connect(&editor, &TreeEditor::moved, this, &QuestionTreeModel::followMoves);
    connect(&editor, &TreeEditor::textChanged, this, [this](NodeId id) { emit dataChanged(indexOf(id), indexOf(id)); });
}

NodeId QuestionTreeModel::nodeAt(const QModelIndex& index) {
    return index.isValid() ? static_cast<NodeId>(index.internalId()) : noNode;
}

QModelIndex QuestionTreeModel::indexOf(NodeId id) const {
    if (id == noNode)
        return {};
    return createIndex(id == tree().root() || tree().isYes(id) ? 0 : 1, 0, static_cast<quintptr>(id));
}

QString QuestionTreeModel::answersText(int answers) {
    return tr("%Ln answer(s)", nullptr, answers);
}

QModelIndex QuestionTreeModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent))
        return {};
    return indexOf(parent.isValid() ? tree()[nodeAt(parent)].child(row == 0) : tree().root());
}

QModelIndex QuestionTreeModel::parent(const QModelIndex& child) const {
    return child.isValid() ? indexOf(tree()[nodeAt(child)].parent) : QModelIndex();
}

int QuestionTreeModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid())
        return 1;
    return tree()[nodeAt(parent)].isQuestion() ? 2 : 0;
}

int QuestionTreeModel::columnCount(const QModelIndex& /*parent*/) const {
    return 1;
}

QVariant QuestionTreeModel::data(const QModelIndex& index, int role) const {
    if (index.isValid() && (role == Qt::DisplayRole || role == Qt::EditRole))
        return tree()[nodeAt(index)].text;
    if (index.isValid() && role == Qt::AccessibleTextRole)
        return spokenText(nodeAt(index));
    return {};
}

bool QuestionTreeModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    return role == Qt::EditRole && m_editor.setText(nodeAt(index), value.toString());
}

Qt::ItemFlags QuestionTreeModel::flags(const QModelIndex& index) const {
    if (!index.isValid())
        return {};
    const Qt::ItemFlags usual = Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable;
    return tree()[nodeAt(index)].isQuestion() ? usual : usual | Qt::ItemNeverHasChildren;
}

void QuestionTreeModel::followMoves() {
    // Rows on show share their ancestors, so each stretch of a long path is climbed once.
    QHash<NodeId, bool> isInTree{{tree().root(), true}, {noNode, false}};
    const QModelIndexList before = persistentIndexList();
    QModelIndexList after;
    for (const QModelIndex& index : before) {
        constexpr std::size_t rememberedLevels = 64;
        std::vector<NodeId> climbed;
        NodeId id = nodeAt(index);
        for (; !isInTree.contains(id); id = tree()[id].parent) {
            if (climbed.size() < rememberedLevels)
                climbed.push_back(id);
        }
        const bool stays = isInTree.value(id);
        for (const NodeId passed : climbed)
            isInTree.insert(passed, stays);
        after.append(stays ? indexOf(nodeAt(index)) : QModelIndex());
    }
    changePersistentIndexList(before, after);
    emit layoutChanged();
}

QString QuestionTreeModel::spokenText(NodeId id) const {
    const QuestionNode& node = tree()[id];
    QString what = node.isQuestion() ? tr("Question: %1, %2").arg(node.text, answersText(node.answers))
                                     : tr("Answer: %1").arg(node.text);
    if (id == tree().root())
        return what;
    return tree().isYes(id) ? tr("Yes. %1").arg(what) : tr("No. %1").arg(what);
}

} // namespace parlor

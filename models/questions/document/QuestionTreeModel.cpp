#include "models/questions/document/QuestionTreeModel.h"

#include <QHash>
#include <QMimeData>

namespace parlor {

namespace {

/// A persistent index, unlike an id, is void in another program and once another tree is open.
struct DraggedRow : QMimeData {
    QPersistentModelIndex index;
};

} // namespace

QuestionTreeModel::QuestionTreeModel(TreeEditor& editor, QObject* parent)
    : QAbstractItemModel(parent), m_editor(editor) {
    for (const auto signal : {&TreeEditor::aboutToReset, &TreeEditor::aboutToMove})
        connect(&editor, signal, this, [this] { mark(noNode); });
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

void QuestionTreeModel::mark(NodeId id) {
    if (std::exchange(m_marked, id) != id)
        emit markChanged();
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
    if (index.isValid() && role == Qt::DisplayRole)
        return tree()[nodeAt(index)].text.left(QuestionTree::maxTypedLength);
    if (index.isValid() && role == Qt::EditRole)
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
    const QuestionNode& node = tree()[nodeAt(index)];
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDropEnabled;
    flags.setFlag(Qt::ItemIsEditable, node.text.size() <= QuestionTree::maxTypedLength);
    flags.setFlag(Qt::ItemIsDragEnabled, node.parent != noNode);
    return flags.setFlag(Qt::ItemNeverHasChildren, !node.isQuestion());
}

QStringList QuestionTreeModel::mimeTypes() const {
    return {QStringLiteral("application/x-parlor-tree-node")};
}

QMimeData* QuestionTreeModel::mimeData(const QModelIndexList& indexes) const {
    auto* data = new DraggedRow;
    data->index = indexes.value(0);
    data->setData(mimeTypes().constFirst(), QByteArray::number(nodeAt(data->index)));
    return data;
}

Qt::DropActions QuestionTreeModel::supportedDropActions() const {
    return Qt::MoveAction;
}

bool QuestionTreeModel::canDropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int row, int /*column*/,
                                        const QModelIndex& parent) const {
    return row < 0 && m_editor.canMove(draggedNode(data), nodeAt(parent));
}

bool QuestionTreeModel::dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                                     const QModelIndex& parent) {
    if (!canDropMimeData(data, action, row, column, parent))
        return false;
    emit dropped(draggedNode(data), nodeAt(parent));
    return true;
}

NodeId QuestionTreeModel::draggedNode(const QMimeData* data) const {
    const auto* dragged = dynamic_cast<const DraggedRow*>(data);
    return dragged != nullptr && dragged->index.model() == this ? nodeAt(dragged->index) : noNode;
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
    const QString text = node.text.left(QuestionTree::maxTypedLength);
    QString what =
        node.isQuestion() ? tr("Question: %1, %2").arg(text, answersText(node.answers)) : tr("Answer: %1").arg(text);
    if (id == tree().root())
        return what;
    return tree().isYes(id) ? tr("Yes. %1").arg(what) : tr("No. %1").arg(what);
}

} // namespace parlor

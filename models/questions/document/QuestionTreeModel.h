#pragma once

#include "models/questions/document/TreeEditor.h"

#include <QAbstractItemModel>

namespace parlor {

/// The open tree as one column of rows: the root at the top, and under each question its yes side, then its no side. A
/// persistent index follows its node through every edit, so a view keeps what is expanded.
class QuestionTreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    /// The editor must outlive the model.
    explicit QuestionTreeModel(TreeEditor& editor, QObject* parent = nullptr);

    /// The tree that the rows show.
    const QuestionTree& tree() const { return m_editor.tree(); }
    /// noNode for an invalid index.
    static NodeId nodeAt(const QModelIndex& index);
    /// The row of a node that is in the tree; invalid for noNode.
    QModelIndex indexOf(NodeId id) const;
    /// "3 answers", in the person's language.
    static QString answersText(int answers);

    /// The node that waits to be moved or exchanged, for every view to show; noNode after any change of shape.
    NodeId markedNode() const { return m_marked; }
    void mark(NodeId id);

    /// Row 0 of a question is its yes side, row 1 its no side.
    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    /// The question that leads to the row.
    QModelIndex parent(const QModelIndex& child) const override;
    /// Two for a question, none for an answer, one at the top.
    int rowCount(const QModelIndex& parent = {}) const override;
    /// Always one.
    int columnCount(const QModelIndex& parent = {}) const override;
    /// The node's text; for a screen reader also its side, kind and number of answers.
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    /// Edits the text as an undoable step; a blank one is refused.
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;
    /// A text is editable up to QuestionTree::maxTypedLength. Every row takes a drop, and all but the root can be
    /// dragged.
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    /// One type, which only this model takes.
    QStringList mimeTypes() const override;
    /// Carries the first of the rows, with all below it.
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    /// Moving only.
    Qt::DropActions supportedDropActions() const override;
    /// True on a row, not between rows, to which the dragged node can be moved.
    bool canDropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                         const QModelIndex& parent) const override;
    /// Signals dropped(), and changes nothing: the move needs a question, which only the person knows.
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

signals:
    void markChanged();
    void dropped(parlor::NodeId id, parlor::NodeId place);

private:
    void followMoves();
    NodeId draggedNode(const QMimeData* data) const;
    QString spokenText(NodeId id) const;

    TreeEditor& m_editor;
    NodeId m_marked = noNode;
};

} // namespace parlor

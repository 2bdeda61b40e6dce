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
    /// Every row is editable.
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    void followMoves();
    QString spokenText(NodeId id) const;

    TreeEditor& m_editor;
};

} // namespace parlor

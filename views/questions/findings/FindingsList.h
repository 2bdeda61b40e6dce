#pragma once

#include "models/questions/document/FindingsModel.h"
#include "views/common/controls/QuietView.h"

#include <QListView>

namespace parlor {

/// Lists nodes, each with the question above it. Moving to a row or clicking it chooses the node.
class FindingsList : public QuietView<QListView> {
    Q_OBJECT

public:
    FindingsList(const QString& name, const QString& accessibleName, QWidget* parent = nullptr);

    /// Stays at the same row, and chooses nothing.
    void renew(QuestionTree tree, std::vector<Finding> findings, FindingsModel::Remark remark,
               QuestionTree changed = QuestionTree());
    void clear() { m_findings.clear(); }
    /// Of the current row, or else the first; noNode if there is none.
    NodeId node() const;
    /// Chooses the row that lies `rows` further down, or the first.
    void step(int rows);

signals:
    void nodeChosen(parlor::NodeId id);
    /// Enter was pressed on the chosen node.
    void entered();

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void choose(const QModelIndex& index);

    FindingsModel m_findings;
    bool m_isQuiet = false;
};

} // namespace parlor

#pragma once

#include "models/questions/document/QuickEntry.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace parlor {

/// One field in which a branch is typed node by node, while the tree grows behind it.
class QuickEntryDialog : public QDialog {
    Q_OBJECT

public:
    QuickEntryDialog(TreeEditor& editor, NodeId start, QWidget* parent);

    NodeId place() const { return m_entry.place(); }

signals:
    /// The next text will go to this node.
    void placeChanged(parlor::NodeId id);

protected:
    bool focusNextPrevChild(bool next) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void enter();
    void back();
    void showPlace();
    void showKind();

    const QuestionTree& m_tree;
    QuickEntry m_entry;
    QLabel* m_where;
    QLineEdit* m_text;
    QLabel* m_hint;
    QPushButton* m_back;
    QPushButton* m_add;
};

} // namespace parlor

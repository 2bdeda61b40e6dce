#pragma once

#include "models/questions/document/TreeEditor.h"
#include "views/common/controls/Panel.h"

class QLineEdit;
class QPushButton;

namespace parlor {

class NodeActions;

/// The current node's text in a field, with the commonest edits as buttons.
class NodePanel : public Panel {
    Q_OBJECT

public:
    NodePanel(TreeEditor& editor, const NodeActions& actions, QAction* playFromHere, QWidget* parent = nullptr);

    void showNode(NodeId id);

private:
    void commit();

    TreeEditor& m_editor;
    NodeId m_node = noNode;
    QLineEdit* m_text;
    QPushButton* m_split;
    QPushButton* m_swapSides;
};

} // namespace parlor

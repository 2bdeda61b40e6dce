#include "views/questions/editor/NodePanel.h"

#include "views/common/controls/Controls.h"
#include "views/common/controls/WrappingRow.h"
#include "views/questions/editor/NodeActions.h"
#include "views/questions/editor/NodeField.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>

namespace parlor {

NodePanel::NodePanel(TreeEditor& editor, const NodeActions& actions, QAction* playFromHere, QWidget* parent)
    : Panel({}, parent),
      m_editor(editor),
      m_text(makeNodeField("nodeText")),
      m_split(makeButton(actions.split())),
      m_swapSides(makeButton(actions.swapSides())) {
    m_text->setAccessibleName(tr("Text of the node"));
    body()->setSpacing(10);
    body()->addWidget(m_text);
    // Two rows for either kind of node, so that the list below stays under the pointer.
    auto* rows = new QVBoxLayout;
    rows->setSpacing(6);
    for (const QWidgetList& buttons : {QWidgetList{m_split, m_swapSides, makeButton(actions.remove())},
                                       QWidgetList{makeButton(actions.insertAbove()), makeButton(playFromHere)}}) {
        auto* row = new WrappingRow;
        for (QWidget* button : buttons)
            row->addWidget(button);
        rows->addLayout(row);
    }
    body()->addLayout(rows);

    connect(m_text, &QLineEdit::editingFinished, this, &NodePanel::commit);
    connect(&editor, &TreeEditor::typedTextWanted, this, &NodePanel::commit);
}

void NodePanel::showNode(NodeId id) {
    m_node = id;
    const QuestionNode& node = m_editor.tree()[id];
    const auto depth = static_cast<int>(m_editor.tree().pathTo(id).size()) - 1;
    setTitle(node.isQuestion() ? tr("Question") : tr("Answer"),
             depth == 0 ? QString() : tr("%Ln deep", nullptr, depth));
    m_text->setText(node.text);
    m_text->setCursorPosition(0);
    m_text->setReadOnly(node.text.size() > QuestionTree::maxTypedLength);
    m_split->setVisible(!node.isQuestion());
    m_swapSides->setVisible(node.isQuestion());
}

void NodePanel::commit() {
    if (m_text->isModified()) {
        m_editor.setText(m_node, m_text->text());
        showNode(m_node);
    }
}

} // namespace parlor

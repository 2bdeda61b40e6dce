#pragma once

#include "models/questions/document/TreeDocument.h"
#include "views/common/controls/Panel.h"

class QLabel;

namespace parlor {

class TreeFileActions;

/// Stands above the tree for as long as its document waits for a decision, and offers the ways out. It goes by the
/// document's state alone, so a page that is built later shows the same.
class DocumentStateBar : public Panel {
    Q_OBJECT

public:
    DocumentStateBar(TreeDocument& document, TreeFileActions& actions, QWidget* parent);

private:
    QPushButton* addChoice(TreeDocument::State state, const QString& name, const QString& text,
                           const std::function<void()>& chosen);
    QString describeState() const;
    void refresh();

    TreeDocument& m_document;
    QLabel* m_text;
    QHBoxLayout* m_row;
    QList<std::pair<TreeDocument::State, QPushButton*>> m_choices;
};

} // namespace parlor

#pragma once

#include "models/questions/document/QuestionTreeModel.h"
#include "views/questions/TreeDocumentPage.h"

class QLineEdit;
class QMenu;

namespace parlor {

class NodeActions;
class QuestionTreeView;
class RoundDialog;

/// The tree editor: the outline, the current node, the check-up or the search beside it, and a round floating above.
class TreePage : public TreeDocumentPage {
    Q_OBJECT

public:
    TreePage(TreeDocument& document, LiveRound& round, QWidget* parent = nullptr);
    ~TreePage() override;

    QString helpText() const override;
    /// Does nothing for a node that is no longer in the tree.
    void reveal(NodeId id);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addCommands();
    QWidget* makeOutline();
    QWidget* makeSideColumn();
    void play(NodeId top);
    void followRound();
    void placeDialog();
    void refresh();

    QuestionTreeModel m_model;
    QuestionTreeView* m_view;
    NodeActions* m_actions;
    QLineEdit* m_search;
    QAction* m_playFromHere = nullptr;
    QMenu* m_contextMenu = nullptr;
    QWidget* m_sideColumn = nullptr;
    RoundDialog* m_dialog = nullptr;
};

} // namespace parlor

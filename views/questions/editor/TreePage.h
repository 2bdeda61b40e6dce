#pragma once

#include "models/questions/document/QuestionTreeModel.h"
#include "views/questions/TreeDocumentPage.h"

class QLineEdit;
class QMenu;

namespace parlor {

class NodeActions;
class QuestionTreeView;
class RoundDialog;
class Settings;
class TreeViews;

/// The tree editor: the outline and the diagram, beside them the current node and the check-up or the search, and a
/// round floating above.
class TreePage : public TreeDocumentPage {
    Q_OBJECT

public:
    TreePage(TreeDocument& document, LiveRound& round, QWidget* parent = nullptr);
    ~TreePage() override;

    QString helpText() const override;
    /// Does nothing for a node that is no longer in the tree.
    void reveal(NodeId id);
    /// Takes the way in which the tree is shown from the preferences, and keeps it there.
    void keepViewIn(Settings& settings);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addCommands();
    QWidget* makeSideColumn();
    void play(NodeId top);
    void followRound();
    void placeSideColumn();
    void placeDialog();
    void showHints();

    QuestionTreeModel m_model;
    QuestionTreeView* m_view;
    NodeActions* m_actions;
    TreeViews* m_views;
    QLineEdit* m_search;
    QAction* m_playFromHere = nullptr;
    QMenu* m_contextMenu = nullptr;
    QWidget* m_sideColumn = nullptr;
    RoundDialog* m_dialog = nullptr;
};

} // namespace parlor

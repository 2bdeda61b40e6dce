#pragma once

#include "models/common/BackgroundJob.h"
#include "models/common/Settings.h"
#include "models/questions/document/TreeEditor.h"
#include "views/common/controls/Panel.h"

class QLabel;
class QTabBar;

namespace parlor {

class DiagramView;
class NodeActions;
class QuestionTreeView;

/// The tree page's main panel: the outline, the diagram or both, under the way to the current node, with the tree's
/// average depth below.
class TreeViews : public Panel {
    Q_OBJECT

public:
    enum class Mode { Outline, Diagram, Both };

    TreeViews(QuestionTreeView* outline, NodeActions& actions, TreeEditor& editor);
    ~TreeViews() override;

    /// The diagram's and printing's part of the F1 help.
    static QString helpText();

    Mode mode() const;
    /// Takes the mode and the diagram's direction from the preferences, and keeps them there.
    void keepIn(Settings& settings);
    DiagramView& diagram() const { return *m_diagram; }
    /// The one that has the keys, or had them last.
    QuestionTreeView& activeView() const { return *m_active; }
    QList<QAction*> viewMenu() const { return m_viewMenu; }
    /// Keeps the views above that height in the panel, for what floats over it.
    void keepAbove(int y);

signals:
    void modeChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addActions();
    QLayout* makeTabLine();
    QLayout* makePathLine();
    void showMode();
    void activate(QuestionTreeView* view);
    void showHigherButton();
    void showAverageDepth();

    QuestionTreeView* m_outline;
    DiagramView* m_diagram;
    QuestionTreeView* m_active;
    NodeActions& m_actions;
    QTabBar* m_tabs;
    QWidget* m_tools;
    QWidget* m_views;
    QWidget* m_divider;
    QLabel* m_depth;
    QPushButton* m_higher = nullptr;
    QAction* m_switch = nullptr;
    QAction* m_topDown = nullptr;
    QAction* m_larger = nullptr;
    QAction* m_smaller = nullptr;
    QAction* m_fit = nullptr;
    QList<QAction*> m_viewMenu;
    BackgroundJob m_counter;
};

} // namespace parlor

#include "views/questions/diagram/TreeViews.h"

#include "models/questions/diagram/AverageDepth.h"
#include "models/questions/document/NowOrLater.h"
#include "views/common/controls/Controls.h"
#include "views/questions/diagram/DiagramView.h"
#include "views/questions/editor/Breadcrumbs.h"
#include "views/questions/editor/NodeActions.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>

namespace parlor {

TreeViews::TreeViews(QuestionTreeView* outline, NodeActions& actions, TreeEditor& editor)
    : m_outline(outline),
      m_diagram(new DiagramView(*outline, editor)),
      m_active(outline),
      m_actions(actions),
      m_tabs(new QTabBar),
      m_tools(new QWidget),
      m_views(new QWidget),
      m_divider(new QWidget),
      m_depth(makeLabel({}, Tone::Quiet)),
      m_counter([this](const QString& reason) { m_depth->setText(reason); }) {
    addActions();
    auto* views = new QHBoxLayout(m_views);
    views->setContentsMargins({});
    views->addWidget(m_outline, 4);
    views->addWidget(m_divider);
    views->addWidget(m_diagram, 5);
    m_divider->setBackgroundRole(QPalette::Mid);
    m_divider->setAutoFillBackground(true);
    m_divider->setFixedWidth(1);
    m_depth->setObjectName("averageDepth");
    m_depth->setToolTip(tr("How many questions come before a guess, on average over all answers, and in the most even "
                           "tree with as many answers"));
    body()->setSpacing(4);
    body()->addLayout(makeTabLine());
    body()->addLayout(makePathLine());
    body()->addWidget(m_views, 1);
    body()->addStretch();
    body()->addWidget(m_depth);

    for (QuestionTreeView* view : std::array<QuestionTreeView*, 2>{m_outline, m_diagram}) {
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        view->installEventFilter(this);
        connect(view, &QuestionTreeView::currentNodeChanged, this, &TreeViews::showHigherButton);
    }
    connect(m_diagram, &QuestionTreeView::editWanted, actions.editText(), &QAction::trigger);
    connect(m_diagram, &QuestionTreeView::currentNodeChanged, &actions, [this] { m_actions.setView(*m_active); });
    connect(m_tabs, &QTabBar::currentChanged, this, &TreeViews::showMode);
    connect(&editor, &TreeEditor::moved, this, &TreeViews::showAverageDepth);
    connect(&editor, &TreeEditor::wasReset, this, &TreeViews::showAverageDepth);
    showMode();
    showAverageDepth();
}

TreeViews::~TreeViews() {
    // The outline owns the selection that the diagram shares.
    m_outline->disconnect(this);
    m_outline->removeEventFilter(this);
    m_diagram->removeEventFilter(this);
    delete m_diagram;
}

QString TreeViews::helpText() {
    return tr("**The diagram** shows the same tree as boxes, and every edit works in it. A round lights its path.\n\n"
              "| Key | Does |\n|---|---|\n"
              "| Ctrl+Shift+D | Show the diagram or the outline |\n"
              "| Arrow keys | Go to the box in that direction |\n"
              "| Space, or a click on a circle | Fold or open a question |\n"
              "| Ctrl with +, − or the wheel; Ctrl+Shift+F | Zoom; fit |\n"
              "| Ctrl with the arrow keys, or drag the background | Move the diagram |\n"
              "| Ctrl+R | From the top down, or from left to right |\n"
              "| Ctrl+Shift+C | Copy what is open as a picture |\n"
              "| Ctrl+P | Print a diagram, a poster or a numbered key, or save it as PDF or PNG |");
}

TreeViews::Mode TreeViews::mode() const {
    return static_cast<Mode>(m_tabs->currentIndex());
}

void TreeViews::keepIn(Settings& settings) {
    static const Setting<QString> viewSetting{"questions/treeView", "outline"};
    static constexpr Setting<bool> topDownSetting{"questions/diagramTopDown", false};
    const QStringList names{"outline", "diagram", "both"};
    m_tabs->setCurrentIndex(static_cast<int>(names.indexOf(settings.get(viewSetting))));
    m_topDown->setChecked(settings.get(topDownSetting));
    connect(m_tabs, &QTabBar::currentChanged, this,
            [&settings, names](int tab) { settings.set(viewSetting, names.value(tab)); });
    connect(m_topDown, &QAction::toggled, this, [&settings](bool isOn) { settings.set(topDownSetting, isOn); });
}

void TreeViews::keepAbove(int y) {
    m_views->setMaximumHeight(std::clamp(y - m_views->y(), 2 * textUnit(), QWIDGETSIZE_MAX));
    m_depth->setVisible(y >= height());
}

bool TreeViews::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusIn)
        activate(static_cast<QuestionTreeView*>(watched));
    return false;
}

void TreeViews::addActions() {
    constexpr qreal zoomStep = 1.25;
    m_switch = makeAction("switchView", {}, Qt::CTRL | Qt::SHIFT | Qt::Key_D, this);
    connect(m_switch, &QAction::triggered, this, [this] {
        m_tabs->setCurrentIndex(static_cast<int>(mode() == Mode::Outline ? Mode::Diagram : Mode::Outline));
        m_active->setFocus();
    });
    m_topDown = makeAction("diagramTopDown", tr("Diagram from the top down"), Qt::CTRL | Qt::Key_R, this);
    m_topDown->setIconText(tr("Top down"));
    m_topDown->setCheckable(true);
    connect(m_topDown, &QAction::toggled, this,
            [this](bool isOn) { m_diagram->setDirection(isOn ? TreeDirection::TopDown : TreeDirection::LeftToRight); });
    m_larger = makeAction("diagramLarger", tr("Zoom in"), {}, this);
    m_larger->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    m_larger->setIconText("+");
    connect(m_larger, &QAction::triggered, this, [this] { m_diagram->zoomBy(zoomStep); });
    m_smaller = makeAction("diagramSmaller", tr("Zoom out"), Qt::CTRL | Qt::Key_Minus, this);
    m_smaller->setIconText("−");
    connect(m_smaller, &QAction::triggered, this, [this] { m_diagram->zoomBy(1 / zoomStep); });
    m_fit = makeAction("diagramFit", tr("Fit the diagram"), Qt::CTRL | Qt::SHIFT | Qt::Key_F, this);
    m_fit->setIconText(tr("Fit"));
    connect(m_fit, &QAction::triggered, m_diagram, &DiagramView::fit);

    auto* diagram = new QMenu(tr("Diagram"), this);
    diagram->addActions({m_larger, m_smaller, m_fit, m_topDown});
    auto* branches = new QMenu(tr("Branches"), this);
    branches->addActions(m_actions.viewMenu());
    m_viewMenu = {m_switch, diagram->menuAction(), branches->menuAction()};
}

QLayout* TreeViews::makeTabLine() {
    m_tabs->setObjectName("treeTabs");
    m_tabs->setAccessibleName(tr("How the tree is shown"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    for (const QString& title : {tr("Outline"), tr("Diagram"), tr("Both")})
        m_tabs->addTab(title);

    auto* tools = new QHBoxLayout(m_tools);
    tools->setContentsMargins({});
    tools->setSpacing(0);
    for (QAction* action : {m_smaller, m_larger, m_fit, m_topDown}) {
        QPushButton* button = makeButton(action);
        button->setFlat(true);
        button->setAccessibleName(action->text());
        button->setMaximumHeight(m_tabs->sizeHint().height());
        tools->addWidget(button);
    }
    auto* line = new QHBoxLayout;
    line->addWidget(m_tabs);
    line->addStretch();
    line->addWidget(m_tools);
    return line;
}

QLayout* TreeViews::makePathLine() {
    auto* crumbs = new Breadcrumbs;
    m_higher = makeButton(m_actions.zoomOut());
    m_higher->setFlat(true);
    m_higher->setFixedHeight(crumbs->height());
    connect(crumbs, &Breadcrumbs::nodeChosen, m_outline, &QuestionTreeView::reveal);
    connect(m_outline, &QuestionTreeView::currentNodeChanged, crumbs,
            [this, crumbs](NodeId id) { crumbs->showPath(m_outline->tree(), id); });
    auto* line = new QHBoxLayout;
    line->addWidget(crumbs, 1);
    line->addWidget(m_higher);
    return line;
}

void TreeViews::showMode() {
    const bool hadFocus = m_views->isAncestorOf(window()->focusWidget());
    const bool showsDiagram = mode() != Mode::Outline;
    m_active->commitTypedText();
    m_outline->setVisible(mode() != Mode::Diagram);
    m_divider->setVisible(mode() == Mode::Both);
    m_diagram->setVisible(showsDiagram);
    m_tools->setVisible(showsDiagram);
    for (QAction* action : {m_topDown, m_larger, m_smaller, m_fit})
        action->setEnabled(showsDiagram);
    m_switch->setText(showsDiagram ? tr("Show the outline") : tr("Show the diagram"));
    activate(showsDiagram ? m_diagram : m_outline);
    if (hadFocus)
        m_active->setFocus();
    emit modeChanged();
}

void TreeViews::activate(QuestionTreeView* view) {
    m_active = view;
    m_actions.setView(*view);
    setFocusProxy(view);
    showHigherButton();
}

void TreeViews::showHigherButton() {
    m_higher->setVisible(m_active->topQuestion() != noNode);
}

void TreeViews::showAverageDepth() {
    const QuestionTree& tree = m_outline->tree();
    runNowOrLater(
        m_counter, tree.answerCount() <= quickAnswers, [tree](JobControl&) { return averageDepth(tree); },
        [this, least = leastAverageDepth(tree.answerCount())](double average) {
            m_depth->setText(tr("Average depth %1 · least possible %2")
                                 .arg(QLocale().toString(average, 'f', 2), QLocale().toString(least, 'f', 2)));
        });
}

} // namespace parlor

#include "views/questions/editor/TreePage.h"

#include "views/common/controls/Controls.h"
#include "views/questions/editor/Breadcrumbs.h"
#include "views/questions/editor/NodeActions.h"
#include "views/questions/editor/NodePanel.h"
#include "views/questions/editor/QuestionTreeView.h"
#include "views/questions/findings/CheckUpPanel.h"
#include "views/questions/findings/FindingsList.h"
#include "views/questions/findings/TreeSearchPanel.h"
#include "views/questions/play/RoundDialog.h"

#include <QBoxLayout>
#include <QContextMenuEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace parlor {

TreePage::TreePage(TreeDocument& document, LiveRound& round, QWidget* parent)
    : TreeDocumentPage(document, round, parent),
      m_model(document.editor()),
      m_view(new QuestionTreeView(m_model, document.editor())),
      m_actions(new NodeActions(document, *m_view, this)),
      m_search(new QLineEdit) {
    addCommands();
    auto* content = new QHBoxLayout;
    content->addWidget(makeOutline(), 1);
    content->addWidget(m_sideColumn = makeSideColumn());
    setContent(content);
    setFocusProxy(m_view);
    m_view->installEventFilter(this);
    m_view->viewport()->installEventFilter(this);

    m_dialog = new RoundDialog(round, RoundDialog::Look::Card, this);
    m_dialog->hide();
    m_dialog->installEventFilter(this);
    connect(m_dialog, &RoundDialog::playAgainWanted, this, [this] {
        this->round().start(this->round().startedBelowTheRoot() ? this->round().game().rules().top : noNode);
    });
    connect(m_dialog, &QDialog::rejected, m_view, qOverload<>(&QWidget::setFocus));
    connect(&round, &LiveRound::changed, this, &TreePage::followRound);
    connect(&round, &LiveRound::ended, this, [this](bool wasUnderWay) {
        if (wasUnderWay && m_dialog->isVisible())
            showNotice(tr("The tree has changed, so the round has ended."));
        if (m_dialog->isAncestorOf(focusWidget()))
            m_view->setFocus();
        m_dialog->hide();
    });
    connect(&document, &TreeDocument::changed, this, &TreePage::refresh);
    connect(&m_model, &QuestionTreeModel::markChanged, this, &TreePage::refresh);
    refresh();
    m_view->reveal(m_view->currentNode());
}

TreePage::~TreePage() {
    // The children go before the model that they show, and must not signal a page that is half gone.
    m_view->disconnect(this);
    m_dialog->removeEventFilter(this);
    delete m_actions;
    delete m_sideColumn;
    delete m_view;
}

QString TreePage::helpText() const {
    return tr("The tree is all that the computer knows in 20 Questions. Each question has a yes side and a no side; "
              "each answer is something that it can guess. Every edit can be undone.\n\n"
              "| Key | Does |\n|---|---|\n"
              "| Arrow keys | Move, open and close |\n"
              "| Shift+Right, Shift+Left | Open or close everything below |\n"
              "| Alt+Right, Alt+Left, Alt+Home | Show only this branch, higher levels, the top |\n"
              "| Enter, F2 or a double click | Edit the text |\n"
              "| Ctrl+D | Split an answer into a question with two answers |\n"
              "| Ctrl+I | Insert a question above |\n"
              "| Ctrl+T | Swap yes and no |\n"
              "| Ctrl+E on two nodes, or drag one onto the other | Exchange them |\n"
              "| Delete | Delete the node; the other side takes its question's place |\n"
              "| Ctrl+X, Ctrl+C, Ctrl+V | Cut or copy a branch as text, paste one over the node |\n"
              "| Ctrl+G | Graft a file in the node's place |\n"
              "| Ctrl+F | Search; Up and Down walk the results |\n"
              "| F5, Shift+F5 | Play, or play from the node |\n\n"
              "Your own tree is saved after every edit. A file that you opened changes only when you save it; until "
              "then a dot follows its name.") +
           fileHelp();
}

void TreePage::reveal(NodeId id) {
    if (document().editor().holds(id))
        m_view->reveal(id);
}

bool TreePage::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (watched == m_dialog && (type == QEvent::LayoutRequest || type == QEvent::HideToParent))
        placeDialog();
    if (watched == m_dialog || type != QEvent::ContextMenu)
        return false;
    const auto* request = static_cast<QContextMenuEvent*>(event);
    const QPoint atRow = m_view->viewport()->mapToGlobal(m_view->visualRect(m_view->currentIndex()).center());
    m_contextMenu->popup(request->reason() == QContextMenuEvent::Mouse ? request->globalPos() : atRow);
    return true;
}

void TreePage::resizeEvent(QResizeEvent* /*event*/) {
    const qreal growth = fontGrowth();
    m_sideColumn->setFixedWidth(qRound(std::clamp(width() * 0.29, 274 * growth, 380 * growth)));
    m_search->setFixedWidth(qRound(std::clamp(width() * 0.22, 150 * growth, 320 * growth)));
    placeDialog();
}

void TreePage::addCommands() {
    QAction* find = makeAction("find", tr("&Find"), QKeySequence::Find, this);
    connect(find, &QAction::triggered, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
    QAction* playAction = makeAction("play", tr("&Play"), Qt::Key_F5, this);
    connect(playAction, &QAction::triggered, this, [this] { play(noNode); });
    m_playFromHere = makeAction("playFromHere", tr("Play from &here"), Qt::SHIFT | Qt::Key_F5, this);
    connect(m_playFromHere, &QAction::triggered, this, [this] { play(m_view->currentNode()); });

    addToMenu(Menu::Edit, QList<QAction*>{nullptr} + m_actions->editMenu() + QList<QAction*>{nullptr, find} +
                              m_actions->treeMenu());
    addToMenu(Menu::Game, QList<QAction*>{playAction, m_playFromHere, nullptr} + modeActions());
    addToMenu(Menu::View, m_actions->viewMenu());
    m_contextMenu = new QMenu(this);
    m_contextMenu->setObjectName("nodeMenu");
    for (QAction* action :
         m_actions->editMenu() + QList<QAction*>{nullptr, m_playFromHere, nullptr} + m_actions->viewMenu().first(3))
        m_contextMenu->addAction(action ? action : m_contextMenu->addSeparator());

    m_search->setObjectName("search");
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search the tree"));
    m_search->setClearButtonEnabled(true);
    addHeaderWidget(m_search);
    addHeaderButton(undoAction());
    addHeaderButton(redoAction());
    setPrimary(*addHeaderButton(playAction));
}

QWidget* TreePage::makeOutline() {
    auto* crumbs = new Breadcrumbs;
    QPushButton* higher = makeButton(m_actions->zoomOut());
    higher->setFlat(true);
    auto* top = new QHBoxLayout;
    top->addWidget(crumbs, 1);
    top->addWidget(higher);
    auto* panel = new Panel;
    panel->body()->setSpacing(4);
    panel->body()->addLayout(top);
    panel->body()->addWidget(m_view, 1);
    panel->body()->addStretch();
    higher->setFixedHeight(crumbs->height());
    connect(crumbs, &Breadcrumbs::nodeChosen, this, &TreePage::reveal);
    connect(m_view, &QuestionTreeView::currentNodeChanged, crumbs, [this, crumbs, higher](NodeId id) {
        crumbs->showPath(m_view->tree(), id);
        higher->setVisible(m_view->topQuestion() != noNode);
    });
    return panel;
}

QWidget* TreePage::makeSideColumn() {
    auto* node = new NodePanel(document().editor(), *m_actions, m_playFromHere);
    auto* checkUp = new CheckUpPanel(document().editor());
    auto* results = new TreeSearchPanel(document().editor(), *m_search);
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(Panel::spacing);
    layout->addWidget(node);
    layout->addWidget(checkUp, 1);
    layout->addWidget(results, 1);
    results->hide();

    const auto focusView = qOverload<>(&QWidget::setFocus);
    connect(m_view, &QuestionTreeView::currentNodeChanged, node, &NodePanel::showNode);
    for (const FindingsList* list : {&checkUp->list(), &results->list()}) {
        connect(list, &FindingsList::nodeChosen, this, &TreePage::reveal);
        connect(list, &FindingsList::entered, m_view, focusView);
    }
    connect(results, &TreeSearchPanel::left, m_view, focusView);
    connect(m_search, &QLineEdit::textChanged, column, [checkUp, results](const QString& words) {
        checkUp->setVisible(words.trimmed().isEmpty());
        results->setVisible(checkUp->isHidden());
    });
    return column;
}

void TreePage::play(NodeId top) {
    document().editor().collectTypedText();
    clearNotice();
    const bool goesOn = top == noNode && m_dialog->isHidden() && !round().isIdle() && !round().isOver() &&
                        !round().startedBelowTheRoot();
    if (!goesOn)
        round().start(top);
    m_dialog->show();
    m_dialog->raise();
    m_dialog->setFocus();
    placeDialog();
    followRound();
}

void TreePage::followRound() {
    // After a lesson, the view is already at the new answer.
    if (m_dialog->isVisible() && round().game().stage() != QuestionsGame::Stage::Learned)
        reveal(round().game().focus());
}

void TreePage::placeDialog() {
    const int width = std::min(this->width(), textUnit() * 36);
    const int height = std::min(this->height(), m_dialog->heightForWidth(width));
    m_dialog->setGeometry((this->width() - width) / 2, std::max(0, this->height() - height - 16), width, height);
    // The rows end above the card. Not by viewport margins, which QTreeView resets.
    const int clear = m_dialog->y() + RoundDialog::shadowWidth / 2 - m_view->mapTo(this, QPoint()).y();
    m_view->setMaximumHeight(m_dialog->isHidden() ? QWIDGETSIZE_MAX : std::max(2 * textUnit(), clear));
    if (m_dialog->isVisible())
        m_view->scrollTo(m_view->currentIndex());
}

void TreePage::refresh() {
    const QuestionTree& tree = document().tree();
    setHeading(document().title());
    if (m_model.markedNode() != noNode) {
        setHints(tr("On another node, Ctrl+J moves it there and Ctrl+E exchanges the two · Esc cancels"));
    } else if (tree.answerCount() == 1) {
        setHints(tr("One answer so far · split it (Ctrl+D), or play a round to teach more"));
    } else {
        setHints(QuestionTreeModel::answersText(tree.answerCount()) + " · " +
                 tr("at most %Ln question(s) deep", nullptr, tree.depth()));
    }
}

} // namespace parlor

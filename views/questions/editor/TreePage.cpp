#include "views/questions/editor/TreePage.h"

#include "views/common/controls/Controls.h"
#include "views/questions/diagram/DiagramView.h"
#include "views/questions/diagram/TreePrintActions.h"
#include "views/questions/diagram/TreeViews.h"
#include "views/questions/editor/NodeActions.h"
#include "views/questions/editor/NodePanel.h"
#include "views/questions/editor/QuestionTreeView.h"
#include "views/questions/findings/CheckUpPanel.h"
#include "views/questions/findings/FindingsList.h"
#include "views/questions/findings/TreeSearchPanel.h"
#include "views/questions/play/RoundDialog.h"
#include "views/questions/play/presenters/TreePresenter.h"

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
      m_views(new TreeViews(m_view, *m_actions, document.editor())),
      m_search(new QLineEdit) {
    addCommands();
    auto* content = new QHBoxLayout;
    content->addWidget(m_views, 1);
    content->addWidget(m_sideColumn = makeSideColumn());
    setContent(content);
    setFocusProxy(m_views);
    for (QuestionTreeView* view : std::array<QuestionTreeView*, 2>{m_view, &m_views->diagram()}) {
        view->installEventFilter(this);
        view->viewport()->installEventFilter(this);
    }
    connect(m_views, &TreeViews::modeChanged, this, &TreePage::placeSideColumn);
    connect(m_search, &QLineEdit::textChanged, this, &TreePage::placeSideColumn);

    m_dialog = new RoundDialog(RoundDialog::Look::Card, this);
    m_dialog->setPresenter(*new TreePresenter(round, this));
    m_dialog->hide();
    m_dialog->installEventFilter(this);
    connect(m_dialog, &RoundDialog::playAgainWanted, this, [this] {
        this->round().start(this->round().startedBelowTheRoot() ? this->round().game().rules().top : noNode);
    });
    connect(m_dialog, &QDialog::rejected, m_views, qOverload<>(&QWidget::setFocus));
    connect(&round, &LiveRound::changed, this, &TreePage::followRound);
    connect(&round, &LiveRound::ended, this, [this](bool wasUnderWay) {
        if (wasUnderWay && m_dialog->isVisible())
            showNotice(tr("The tree has changed, so the round has ended."));
        if (m_dialog->isAncestorOf(focusWidget()))
            m_views->setFocus();
        m_dialog->hide();
    });
    connect(&document, &TreeDocument::titleChanged, this, [this] { setHeading(this->document().title()); });
    for (const auto signal : {&TreeEditor::moved, &TreeEditor::wasReset})
        connect(&document.editor(), signal, this, &TreePage::showHints);
    setHeading(document.title());
    connect(&m_model, &QuestionTreeModel::markChanged, this, &TreePage::showHints);
    showHints();
    m_view->reveal(m_view->currentNode());
}

TreePage::~TreePage() {
    // The children go before the model that they show, and must not signal a page that is half gone.
    m_view->disconnect(this);
    m_dialog->removeEventFilter(this);
    delete m_sideColumn;
    delete m_views;
    delete m_actions;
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
              "| Ctrl+E on two nodes | Exchange them |\n"
              "| Delete | Delete the node; the other side takes its question's place |\n"
              "| Ctrl+X, Ctrl+C, Ctrl+V | Cut or copy a branch as text, paste one over the node |\n"
              "| Ctrl+G | Graft a file in the node's place |\n"
              "| Ctrl+F | Search; Up and Down walk the results |\n"
              "| F5, Shift+F5 | Play, or play from the node |\n\n"
              "Your own tree is saved after every edit. A file that you opened changes only when you save it; until "
              "then a dot follows its name.") +
           NodeActions::helpText() + fileHelp() + "\n\n" + TreeViews::helpText();
}

void TreePage::reveal(NodeId id) {
    if (document().editor().holds(id))
        m_view->reveal(id);
}

void TreePage::keepViewIn(Settings& settings) {
    m_views->keepIn(settings);
}

bool TreePage::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (watched == m_dialog && (type == QEvent::LayoutRequest || type == QEvent::HideToParent))
        placeDialog();
    if (watched == m_dialog || type != QEvent::ContextMenu)
        return false;
    const auto* request = static_cast<QContextMenuEvent*>(event);
    const QuestionTreeView& view = m_views->activeView();
    const QPoint atRow = view.viewport()->mapToGlobal(view.visualRect(view.currentIndex()).center());
    m_contextMenu->popup(request->reason() == QContextMenuEvent::Mouse ? request->globalPos() : atRow);
    return true;
}

void TreePage::resizeEvent(QResizeEvent* /*event*/) {
    const qreal growth = fontGrowth();
    m_search->setFixedWidth(qRound(std::clamp(width() * 0.22, 150 * growth, 320 * growth)));
    placeSideColumn();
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

    const auto* printing = new TreePrintActions(document(), m_views->diagram(), fileActions(), this);
    addToMenu(Menu::File, {printing->print()});
    addToMenu(Menu::Edit, QList<QAction*>{nullptr} + m_actions->editMenu() +
                              QList<QAction*>{printing->copyPicture(), nullptr, find} + m_actions->treeMenu());
    addToMenu(Menu::Game, QList<QAction*>{playAction, m_playFromHere, nullptr} + modeActions());
    addToMenu(Menu::View, m_views->viewMenu());
    m_contextMenu = new QMenu(this);
    m_contextMenu->setObjectName("nodeMenu");
    for (QAction* action : m_actions->editMenu() +
                               QList<QAction*>{nullptr, m_playFromHere, printing->printBranch(), nullptr} +
                               m_actions->viewMenu().first(3))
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
        connect(list, &FindingsList::entered, m_views, focusView);
    }
    connect(results, &TreeSearchPanel::left, m_views, focusView);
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
    if (!m_dialog->isVisible())
        return;
    // After a lesson, the view is already at the new answer.
    if (round().game().stage() != QuestionsGame::Stage::Learned)
        reveal(round().game().focus());
    m_views->diagram().light(m_view->currentNode());
}

void TreePage::placeSideColumn() {
    const qreal growth = fontGrowth();
    m_sideColumn->setFixedWidth(qRound(std::clamp(width() * 0.29, 274 * growth, 380 * growth)));
    // The diagram needs the room more, unless the column has results to show.
    const qreal leastWidth = (m_views->mode() == TreeViews::Mode::Both ? 1400 : 1100) * growth;
    m_sideColumn->setVisible(m_views->mode() == TreeViews::Mode::Outline || width() >= leastWidth ||
                             !m_search->text().trimmed().isEmpty());
}

void TreePage::placeDialog() {
    const int width = std::min(this->width(), textUnit() * 36);
    const int height = std::min(this->height(), m_dialog->heightForWidth(width));
    m_dialog->setGeometry((this->width() - width) / 2, std::max(0, this->height() - height - 16), width, height);
    // The rows end above the card. Not by viewport margins, which QTreeView resets.
    const int clear = m_dialog->y() + RoundDialog::shadowWidth / 2 - m_views->mapTo(this, QPoint()).y();
    m_views->keepAbove(m_dialog->isHidden() ? QWIDGETSIZE_MAX : clear);
    if (m_dialog->isVisible())
        m_view->scrollTo(m_view->currentIndex());
    else
        m_views->diagram().light(noNode);
}

void TreePage::showHints() {
    const QuestionTree& tree = document().tree();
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

#include "views/questions/play/QuestionsPage.h"

#include "models/questions/tree/StarterTree.h"
#include "views/common/controls/Controls.h"
#include "views/common/controls/Panel.h"
#include "views/questions/play/RoundDialog.h"
#include "views/questions/play/RoundSidebar.h"
#include "views/questions/play/YouGuessChoices.h"
#include "views/questions/play/presenters/TreePresenter.h"
#include "views/questions/play/presenters/WorldPresenter.h"
#include "views/questions/play/presenters/YouGuessPresenter.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace parlor {

QuestionsPage::QuestionsPage(TreeDocument& document, LiveRound& round, WorldModes worldModes, QuestionsMode mode,
                             QWidget* parent)
    : TreeDocumentPage(document, round, parent),
      m_worldModes(std::move(worldModes)),
      m_mode(mode),
      m_dialog(new RoundDialog(RoundDialog::Look::Stage)),
      m_stage(new Panel),
      m_sidebar(new RoundSidebar),
      m_score(makeLabel({}, Tone::Quiet)) {
    addGameActions();
    m_score->setObjectName("score");
    m_score->setWordWrap(false);
    m_stage->addTitleWidget(m_score);
    m_stage->body()->addWidget(m_dialog, 1);
    auto* content = new QHBoxLayout;
    content->addWidget(m_stage, 1);
    content->addWidget(m_sidebar);
    setContent(content);
    setFocusProxy(m_dialog);

    connect(m_dialog, &RoundDialog::playAgainWanted, this, &QuestionsPage::startRound);
    connect(m_dialog, &RoundDialog::sceneShown, this, &QuestionsPage::showScene);
    connect(&document, &TreeDocument::titleChanged, this, &QuestionsPage::showTitle);
    connect(&document.editor(), &TreeEditor::edited, this, &QuestionsPage::showTitle);
    connect(&document.editor(), &TreeEditor::wasReset, this, &QuestionsPage::showTitle);
    connect(&round, &LiveRound::ended, this, [this](bool wasUnderWay) {
        if (!isVisible() || m_mode != QuestionsMode::Tree)
            return;
        this->round().start();
        if (wasUnderWay)
            showNotice(tr("The tree has changed, so a new round has begun."));
    });
    setMode(mode);
}

QString QuestionsPage::helpText() const {
    return tr("## World\n\n"
              "Think of anything. The computer knows thousands of things, and has 20 questions and guesses to find "
              "yours. A wrong reply does not lose it the game. If it fails, you have won: name your thing, answer up "
              "to five more questions, and it knows it from then on. The Records page lists what it has learned, and "
              "can forget it.\n\n"
              "## My tree\n\n"
              "The computer knows only what is in the open question tree. To teach it, you give a question that tells "
              "your object from its closest answer. **Forgiving** takes five replies, copes with a wrong one, and "
              "remembers your replies. **Classic** walks straight down the tree with yes and no, and guesses once.\n\n"
              "Your own tree is saved after every lesson. A file that you opened changes only when you save it. "
              "The tree that comes with Parlor is in English; File > New tree lets you begin one in any language.\n\n"
              "## You guess\n\n"
              "The computer thinks of a thing, and you have 20 questions and guesses. Type a few words, such as "
              "“fly”, and pick one of the questions that appear; to guess, type the thing's name. Easy keeps to "
              "things that every child knows. A hint gives the question that tells you most.\n\n"
              "## Keys\n\n"
              "| Key | Does |\n|---|---|\n"
              "| Y or 1 | Yes |\n| P or 2 | Probably |\n| D, ? or 3 | Don't know |\n| U or 4 | Probably not |\n"
              "| N or 5 | No |\n| Backspace | Takes the last reply back |\n| ↑ ↓ | Choose a suggestion |\n"
              "| Enter | Goes on, or plays again |\n| F5 | New round |\n| Ctrl+Z | Undoes the tree's last lesson |\n"
              "| Ctrl+T | Shows this place in the tree |\n");
}

void QuestionsPage::setMode(QuestionsMode mode) {
    const bool hasKeys = isAncestorOf(window()->focusWidget());
    m_mode = mode;
    if (!viewOf(mode).presenter)
        buildModeView();
    viewOf(mode).action->setChecked(true);
    if (mode == QuestionsMode::Tree && isVisible() && round().isIdle())
        round().start();
    m_dialog->setPresenter(*viewOf(mode).presenter);
    if (hasKeys)
        setFocus();
    for (const ModeView& view : m_modeViews) {
        if (view.choices)
            view.choices->setVisible(&view == &viewOf(mode));
    }
}

void QuestionsPage::setScore(int personWins, int computerWins) {
    m_score->setText(tr("You %1 · Computer %2").arg(QLocale().toString(personWins), QLocale().toString(computerWins)));
}

void QuestionsPage::showEvent(QShowEvent* /*event*/) {
    if (m_mode == QuestionsMode::Tree && round().isIdle())
        round().start();
}

void QuestionsPage::resizeEvent(QResizeEvent* /*event*/) {
    m_sidebar->setFixedWidth(std::clamp(width() * 29 / 100, qRound(200 * fontGrowth()), qRound(360 * fontGrowth())));
}

void QuestionsPage::addGameActions() {
    auto* group = new QActionGroup(this);
    const auto addMode = [&](QuestionsMode mode, const QString& name, const QString& text, const QString& tip) {
        QAction* action = viewOf(mode).action = makeAction(name, text, {}, group);
        action->setCheckable(true);
        action->setToolTip(tip);
        addHeaderButton(action);
        connect(action, &QAction::triggered, this, [this, mode] { emit modeChosen(mode); });
    };
    addMode(QuestionsMode::World, "worldMode", tr("&World"), tr("The computer guesses, from all that it knows"));
    addMode(QuestionsMode::Tree, "treeMode", tr("&My tree"), tr("The computer guesses, from the open question tree"));
    addMode(QuestionsMode::YouGuess, "youGuessMode", tr("&You guess"), tr("The computer thinks of a thing"));
    // What is done to the tree from here is done in sight.
    for (const QAction* action : modeActions() + QList<QAction*>{undoAction(), redoAction()})
        connect(action, &QAction::triggered, this, [this] { emit modeChosen(QuestionsMode::Tree); });

    QAction* newRound = makeAction("newRound", tr("&New round"), Qt::Key_F5, this);
    connect(newRound, &QAction::triggered, this, &QuestionsPage::startRound);
    addHeaderButton(newRound);
    m_showInTree = makeAction("showInTree", tr("Show in the &tree"), Qt::CTRL | Qt::Key_T, this);
    connect(m_showInTree, &QAction::triggered, this, [this] { emit nodeWanted(round().game().focus()); });
    addToMenu(Menu::Game, QList<QAction*>{newRound, m_showInTree, nullptr} + group->actions());
    addToMenu(Menu::Game, QList<QAction*>{nullptr} + modeActions());
}

void QuestionsPage::buildModeView() {
    ModeView& view = viewOf(m_mode);
    switch (m_mode) {
    case QuestionsMode::World: view.presenter = new WorldPresenter(m_worldModes.world(), this); return;
    case QuestionsMode::Tree:
        view.presenter = new TreePresenter(round(), this);
        view.choices = makeTreeChoices();
        break;
    case QuestionsMode::YouGuess:
        view.presenter = new YouGuessPresenter(m_worldModes.youGuess(), this);
        view.choices = new YouGuessChoices(m_worldModes.youGuess());
        break;
    }
    m_stage->body()->insertWidget(m_stage->body()->indexOf(m_dialog), view.choices);
}

QWidget* QuestionsPage::makeTreeChoices() {
    auto* choices = new QWidget;
    auto* row = new QHBoxLayout(choices);
    row->setContentsMargins({});
    for (QAction* mode : modeActions())
        row->addWidget(makeButton(mode));
    row->addStretch();
    return choices;
}

void QuestionsPage::startRound() {
    clearNotice();
    switch (m_mode) {
    case QuestionsMode::World: m_worldModes.world().start(); break;
    case QuestionsMode::Tree: round().start(); break;
    case QuestionsMode::YouGuess: m_worldModes.youGuess().start(m_worldModes.youGuess().game().rules()); break;
    }
    setFocus();
}

void QuestionsPage::showScene(const RoundScene& scene) {
    setHeading(scene.heading);
    setHints(scene.hints);
    m_sidebar->showScene(scene);
    m_showInTree->setEnabled(m_mode == QuestionsMode::Tree && round().game().focus() != noNode);
    showTitle();
}

void QuestionsPage::showTitle() {
    if (m_mode == QuestionsMode::Tree) {
        const QString size = tr("%Ln answer(s)", nullptr, document().tree().answerCount());
        //: %1 is the size of the starter tree, which is not translated. Add that it is in English.
        m_stage->setTitle(document().title(), beginsLikeStarter(document().tree()) ? tr("%1").arg(size) : size);
        return;
    }
    const int things = m_mode == QuestionsMode::World
                           ? static_cast<int>(m_worldModes.world().game().world().things.size())
                           : m_worldModes.youGuess().game().thingsAtTheStart();
    m_stage->setTitle(buttonText(*viewOf(m_mode).action), tr("%Ln thing(s)", nullptr, things));
}

} // namespace parlor

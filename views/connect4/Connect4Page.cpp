#include "views/connect4/Connect4Page.h"

#include "models/connect4/BoardNotation.h"
#include "models/connect4/coach/CoachWords.h"
#include "models/connect4/entry/WrittenGame.h"
#include "views/common/Announcer.h"
#include "views/common/Dialogs.h"
#include "views/common/controls/Controls.h"
#include "views/connect4/Connect4SetupDialog.h"
#include "views/connect4/Connect4Texts.h"
#include "views/connect4/PositionDialog.h"
#include "views/connect4/board/BoardView.h"
#include "views/connect4/ladder/LadderDialog.h"
#include "views/connect4/ladder/LadderTexts.h"
#include "views/connect4/panels/BalancePanel.h"
#include "views/connect4/panels/BoardPlayersPanel.h"
#include "views/connect4/panels/MoveBar.h"
#include "views/connect4/panels/MovesPanel.h"
#include "views/connect4/panels/PaceBar.h"
#include "views/connect4/panels/ReviewPanel.h"
#include "views/connect4/panels/ReviewTexts.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QPushButton>

namespace parlor {

Connect4Page::Connect4Page(Connect4Game& game, GameAnalysis& analysis, GameReview& review, QWidget* parent)
    : Page(parent),
      m_game(game),
      m_analysis(analysis),
      m_review(review),
      m_boardModel(new GameBoardModel(game, analysis, review, this)),
      m_board(new BoardView(*m_boardModel, this)),
      m_undo(makeAction("undo", tr("&Undo"), QKeySequence::Undo, this)),
      m_redo(makeAction("redo", tr("&Redo"), QKeySequence::Redo, this)),
      m_hint(makeAction("hint", tr("&Hint"), Qt::CTRL | Qt::Key_I, this)),
      m_analyse(makeAction("analysis", tr("Ana&lysis"), Qt::CTRL | Qt::Key_E, this)),
      m_newGame(makeAction("newGame", tr("&New game…"), QKeySequence::New, this)),
      m_finish(makeAction("finish", tr("F&inish"), Qt::Key_Escape, this)),
      m_playAgain(makeAction("playAgain", tr("&Play again"), Qt::CTRL | Qt::Key_R, this)),
      m_copyLink(makeAction("copyLink", tr("Copy a link to the solver site"), {}, this)),
      m_setUpPosition(makeAction("setUpPosition", tr("Set up a position…"), {}, this)) {
    buildHeader();
    buildBody();
    connectCommands();
    setFocusProxy(m_board);

    connect(m_board, &BoardView::moveWanted, this, &Connect4Page::submit);
    connect(m_board, &BoardView::confirmed, this, &Connect4Page::confirm);
    const auto sayWhyNot = [this](const QString& reason) { m_board->say(reason, Tone::Bad); };
    connect(&game, &Connect4Game::refused, this, sayWhyNot);
    connect(&review, &GameReview::refused, this, sayWhyNot);
    connect(&review, &GameReview::stageChanged, this, [this] {
        m_showsTally = false;
        refresh();
    });
    connect(&review, &GameReview::boardChanged, this, [this](const MoveEffects& effects) {
        if (!effects.movements.empty())
            Announcer::say(*this, BoardModel::describe(m_review.board().moves().back()));
    });
    connect(&game, &Connect4Game::positionChanged, this, [this] {
        m_showsTally = false;
        Announcer::say(*this, Connect4Texts(m_game).lastMove());
    });
    connect(&game, &Connect4Game::started, this, [this] {
        clearNotice();
        m_board->chooseMiddleColumn();
        m_board->setFocus();
    });
    connect(&game, &Connect4Game::finished, this, [this] {
        if (const std::optional<LadderWin> win = LadderWin::in(m_game.save()))
            showNotice(LadderTexts::news(*win));
    });
    connect(&game, &Connect4Game::turnChanged, this, &Connect4Page::refresh);
    connect(&game, &Connect4Game::playersChanged, this, &Connect4Page::refresh);
    connect(&analysis, &GameAnalysis::reviewChanged, this, &Connect4Page::makeRoomForMoves);
    connect(&analysis, &GameAnalysis::hintChanged, this, &Connect4Page::showHint);
    refresh();
}

QString Connect4Page::helpText() const {
    return Connect4Texts(m_game).help();
}

template <typename Dialog>
void Connect4Page::askWith(Dialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { emit setupChosen(dialog->setup()); });
    dialog->open();
}

void Connect4Page::askForSetup(const Connect4Setup& initial, const QList<Person>& people) {
    auto* dialog = new Connect4SetupDialog(initial, startWarning(), this);
    dialog->offerPeople(people);
    askWith(dialog);
}

void Connect4Page::askForRung(const Connect4Setup& climb, const LadderProgress& progress) {
    askWith(new LadderDialog(climb, progress, startWarning(), this));
}

void Connect4Page::playAgain() {
    if (const std::optional<Connect4Setup> next = m_game.nextOnLadder())
        emit setupChosen(*next);
    else
        m_game.playAgain();
}

void Connect4Page::offerGame(const SavedConnect4Game& other, const QString& notice) {
    const auto load = [this, other, notice] {
        m_game.load(other);
        if (!notice.isEmpty())
            showNotice(notice);
    };
    if (!m_game.isInProgress()) {
        load();
        return;
    }
    askToChoose(this, tr("Leave the game in progress?"), tr("Its moves will be lost."),
                {{"leaveGame", tr("Open the other game"), QMessageBox::DestructiveRole, load}});
}

void Connect4Page::buildHeader() {
    m_analyse->setCheckable(true);
    m_analyse->setChecked(m_analysis.isEnabled());
    m_newGame->setIconText(tr("New game"));
    for (QAction* action : {m_undo, m_hint, m_analyse, m_newGame, m_finish, m_playAgain})
        m_buttons.insert(action, addHeaderButton(action));
    QAction* threats = makeAction("threats", tr("Show threats"), Qt::CTRL | Qt::Key_T, this);
    threats->setCheckable(true);
    threats->setChecked(m_analysis.showsThreats());
    connect(threats, &QAction::toggled, this, [this](bool shows) {
        m_analysis.setShowsThreats(shows);
        if (shows)
            m_board->say(tr("A small disc marks each cell that would finish a line of its colour."), Tone::Accent);
    });
    QAction* ladder = makeAction("ladder", tr("Climb the ladder…"), Qt::CTRL | Qt::Key_L, this);
    connect(ladder, &QAction::triggered, this, &Connect4Page::ladderWanted);
    addToMenu(Menu::Game, {m_newGame, ladder, m_playAgain, m_finish, nullptr, m_hint, m_analyse, threats, nullptr});
}

void Connect4Page::buildBody() {
    m_moveBar = new MoveBar(*m_boardModel, *this);
    auto* paceBar = new PaceBar(m_game, *this);
    auto* table = new QVBoxLayout;
    table->setSpacing(4);
    table->addWidget(m_board, 1);
    table->addWidget(m_moveBar);
    table->addWidget(paceBar);

    m_players = new BoardPlayersPanel(m_game);
    auto* balance = new BalancePanel(m_game, m_analysis);
    m_balance = balance;
    auto* moves = new MovesPanel(m_game, m_analysis, m_review);
    m_moves = moves;
    m_reviewPanel = new ReviewPanel(m_game, m_analysis, m_review);
    auto* side = new QWidget;
    side->setMinimumWidth(textUnit() * 16);
    side->setMaximumWidth(textUnit() * 20);
    side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* panels = new QVBoxLayout(side);
    panels->setContentsMargins({});
    panels->setSpacing(Panel::spacing);
    panels->addWidget(m_reviewPanel);
    panels->addWidget(m_players);
    panels->addWidget(balance, 2);
    panels->addWidget(moves, 5);

    auto* body = new QHBoxLayout;
    body->setSpacing(Panel::spacing);
    body->addLayout(table, 7);
    body->addWidget(side, 3);
    setBody(body);
    addToMenu(Menu::Game, m_reviewPanel->commands() << nullptr << moves->commands() << nullptr
                                                    << m_moveBar->fillAction() << paceBar->commands());

    connect(m_moveBar, &MoveBar::moveWanted, this, &Connect4Page::submit);
    connect(m_moveBar->fillAction(), &QAction::triggered, &m_game, &Connect4Game::completeSetUp);
    connect(balance, &BalancePanel::plyChosen, &m_review, &GameReview::goTo);
    connect(m_reviewPanel, &ReviewPanel::playResumed, m_board, qOverload<>(&QWidget::setFocus));
    connect(moves, &MovesPanel::playResumed, m_board, qOverload<>(&QWidget::setFocus));
}

void Connect4Page::connectCommands() {
    QAction* copy = makeAction("copyGame", tr("&Copy game"), QKeySequence::Copy, this);
    QAction* paste = makeAction("pasteGame", tr("&Paste game"), QKeySequence::Paste, this);
    m_redo->setShortcuts(QKeySequence::Redo);
    addToMenu(Menu::Edit, {m_undo, m_redo, nullptr, copy, m_copyLink, paste, nullptr, m_setUpPosition});

    const auto copyText = [this](const QString& text) {
        QApplication::clipboard()->setText(text);
        m_board->say(tr("The moves up to this position were copied."), Tone::Accent);
    };
    connect(copy, &QAction::triggered, this, [this, copyText] { copyText(BoardNotation::game(shownGame())); });
    connect(m_copyLink, &QAction::triggered, this,
            [this, copyText] { copyText(WrittenGame::solverLink(shownGame())); });
    connect(paste, &QAction::triggered, this, [this] { pasteGame(QApplication::clipboard()->text(), false); });
    connect(m_setUpPosition, &QAction::triggered, this, &Connect4Page::askForPosition);
    connect(m_undo, &QAction::triggered, &m_game, &Connect4Game::undo);
    connect(m_redo, &QAction::triggered, &m_game, &Connect4Game::redo);
    connect(m_hint, &QAction::triggered, &m_analysis, &GameAnalysis::requestHint);
    connect(m_analyse, &QAction::toggled, &m_analysis, &GameAnalysis::setEnabled);
    connect(m_newGame, &QAction::triggered, this, &Connect4Page::newGameWanted);
    connect(m_playAgain, &QAction::triggered, this, &Connect4Page::playAgain);
    connect(m_finish, &QAction::triggered, this, [this] {
        m_review.goTo(m_game.line().length());
        m_showsTally = true;
        refresh();
        Announcer::say(*this, m_board->banner().text());
    });
}

void Connect4Page::refresh() {
    const Connect4Texts texts(m_game);
    const bool isReviewing = m_review.stage() != GameReview::Stage::Closed;
    if (isReviewing) {
        const ReviewTexts reviewTexts(m_game, m_analysis, m_review);
        setHeading(reviewTexts.heading());
        setHints(reviewTexts.keyHints());
        m_board->setBanner({});
    } else {
        setHeading(m_showsTally ? tr("Thanks for playing") : texts.heading());
        setHints(m_showsTally ? tr("Enter sets up a new game") : texts.keyHints());
        m_board->setBanner(m_showsTally ? texts.tallyBanner() : texts.resultBanner());
    }

    const bool hasPlay = !m_game.state().isOver() && !isReviewing;
    const bool asksWhatNext = m_game.isFinished() && !m_showsTally;
    m_moveBar->setWanted(m_game.humanCount() > 0 || isReviewing);
    m_undo->setEnabled(m_game.canUndo());
    m_copyLink->setEnabled(WrittenGame::suitsSolverSite(m_game.line()));
    m_setUpPosition->setEnabled(PositionEditor::suits(m_game.line()));
    m_redo->setEnabled(m_game.isLookingBack());
    m_hint->setEnabled(hasPlay && !m_game.awaitsComputer());
    m_playAgain->setEnabled(m_game.isFinished());
    m_playAgain->setText(m_game.nextOnLadder() ? tr("Next rung") : tr("&Play again"));
    m_finish->setEnabled(asksWhatNext && !isReviewing);
    // Never more than four buttons, so that they fit beside the heading.
    m_buttons[m_undo]->setHidden(asksWhatNext && (hasPlay || isReviewing));
    m_buttons[m_hint]->setHidden(!hasPlay);
    m_buttons[m_analyse]->setHidden(!hasPlay);
    m_buttons[m_finish]->setHidden(!asksWhatNext || hasPlay || isReviewing);
    m_buttons[m_playAgain]->setHidden(!asksWhatNext);

    const bool reviewLeads = asksWhatNext && (isReviewing ? m_review.hasBoard() : m_game.wasLostToComputer());
    m_reviewPanel->setLeading(reviewLeads);
    setPrimary(*m_buttons[m_playAgain], !reviewLeads);
    setPrimary(*m_buttons[m_newGame], !asksWhatNext);
    makeRoomForMoves();
}

void Connect4Page::resizeEvent(QResizeEvent* /*event*/) {
    makeRoomForMoves();
}

/// A low window has no room for every panel: those that say least just now make way.
void Connect4Page::makeRoomForMoves() {
    const bool isLow = height() < 38 * textUnit();
    const bool isReviewing = m_review.stage() != GameReview::Stage::Closed;
    const bool looksBack = m_game.isLookingBack() && !isReviewing;
    m_reviewPanel->setHidden(!m_game.isFinished() || looksBack);
    m_players->setHidden(isReviewing || (isLow && m_game.isFinished()));
    m_balance->setHidden(isReviewing || (isLow && !m_analysis.showsReview()));
    m_moves->setHidden(isLow && isReviewing);
}

void Connect4Page::submit(BoardMove move) {
    if (m_review.hasBoard())
        m_review.submit(move);
    else
        m_game.submit(move);
}

void Connect4Page::confirm() {
    if (m_review.stage() == GameReview::Stage::Tried && m_review.attemptsMistake())
        m_review.tryAgain();
    else if (m_review.hasBoard())
        m_review.next();
    else if (m_showsTally)
        emit newGameWanted();
    else if (m_game.state().isOver())
        playAgain();
    else
        m_game.setPaused(m_game.awaitsComputer());
}

void Connect4Page::showHint() {
    if (const std::optional<Hint>& hint = m_analysis.hint()) {
        if (hint->step == Hint::Step::Move && hint->best.move.hasColumn())
            m_board->chooseColumn(hint->best.move.column);
        m_board->say(CoachWords(m_game.colourOf(Side::First)).hint(*hint), Tone::Good);
    } else if (m_analysis.awaitsHint()) {
        m_board->say(tr("Looking for the best move…"), Tone::Accent);
    }
}

MoveHistory Connect4Page::shownGame() const {
    return m_review.hasBoard() ? m_review.board() : m_game.line().upTo(m_game.ply());
}

QString Connect4Page::startWarning() const {
    return m_game.isInProgress() ? tr("Starting ends the game in progress.") : QString();
}

void Connect4Page::pasteGame(const QString& text, bool countsFromZero) {
    const WrittenGame written = WrittenGame::read(text, {m_game.rules(), m_game.setup().size}, countsFromZero);
    if (written.game) {
        const QString notice = tr("\"%1\" was taken for a remark. If it holds moves, run them all together.");
        offerGame(m_game.withLine(*written.game), written.unread.isEmpty() ? QString() : notice.arg(written.unread));
    } else if (written.hasZero) {
        askToChoose(
            this, tr("Does this game count its columns from 0?"), tr("It has a 0, and Parlor counts from 1."),
            {{"countFromZero", tr("Count from 0"), QMessageBox::AcceptRole, [this, text] { pasteGame(text, true); }}});
    } else {
        showError(tr("The game was not pasted. %1").arg(written.game.error()));
    }
}

void Connect4Page::askForPosition() {
    auto* dialog = new PositionDialog(shownGame(), m_game.setup().starter, startWarning(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const auto& [line, starter] = *dialog->editor().reached();
        m_game.load(m_game.withPosition(line, starter));
    });
    dialog->open();
}

} // namespace parlor

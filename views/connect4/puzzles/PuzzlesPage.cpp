#include "views/connect4/puzzles/PuzzlesPage.h"

#include "views/common/Announcer.h"
#include "views/common/controls/Controls.h"
#include "views/connect4/board/BoardView.h"
#include "views/connect4/puzzles/PuzzleSourcesPanel.h"
#include "views/connect4/puzzles/PuzzleTexts.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QShowEvent>

namespace parlor {

PuzzlesPage::PuzzlesPage(PuzzleTrainer& trainer, QWidget* parent)
    : Page(parent),
      m_trainer(trainer),
      m_play(trainer.play()),
      m_board(new BoardView(m_play.board(), this)),
      m_coach(new Panel),
      m_text(makeLabel()),
      m_hint(makeAction("puzzleHint", tr("&Hint"), Qt::CTRL | Qt::Key_I, this)),
      m_reveal(makeAction("puzzleSolution", tr("Show me"), Qt::Key_W, this)),
      m_retry(makeAction("puzzleRetry", tr("Try again"), Qt::Key_T, this)),
      m_next(makeAction("nextPuzzle", tr("Next puzzle"), Qt::Key_N, this)) {
    addHeaderButton(m_hint);
    addHeaderButton(m_reveal);
    m_nextButton = addHeaderButton(m_next);
    addToMenu(Menu::Game, {m_next, m_retry, m_hint, m_reveal});
    buildBody();
    setFocusProxy(m_board);
    // Long enough to see what the last move threatens.
    m_play.setPace(std::chrono::milliseconds(700));

    connect(m_hint, &QAction::triggered, &m_play, &PuzzlePlay::requestHint);
    connect(m_reveal, &QAction::triggered, &m_play, &PuzzlePlay::reveal);
    connect(m_retry, &QAction::triggered, &m_play, &PuzzlePlay::takeBack);
    connect(m_next, &QAction::triggered, &trainer, &PuzzleTrainer::next);
    connect(m_board, &BoardView::moveWanted, &m_play, &PuzzlePlay::submit);
    connect(m_board, &BoardView::confirmed, this, [this] { (m_retry->isEnabled() ? m_retry : m_next)->trigger(); });
    connect(&m_play, &PuzzlePlay::refused, this, [this](const QString& reason) { m_board->say(reason, Tone::Bad); });
    connect(&m_play, &PuzzlePlay::stageChanged, this, &PuzzlesPage::refresh);
    connect(&m_play.board(), &BoardModel::moved, this, [this](const MoveEffects& effects) {
        if (!effects.movements.empty())
            Announcer::say(*this, BoardModel::describe(m_play.game().moves().back()));
    });
    m_trainer.visit();
    refresh();
}

QString PuzzlesPage::helpText() const {
    return PuzzleTexts::help();
}

void PuzzlesPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous())
        m_trainer.visit();
}

void PuzzlesPage::buildBody() {
    m_text->setObjectName("puzzleText");
    m_text->setAlignment(Qt::AlignTop);
    m_retryButton = makeButton(m_retry);
    setPrimary(*m_retryButton);
    m_coach->body()->addWidget(m_text, 1);
    m_coach->body()->addWidget(m_retryButton);
    auto* sources = new PuzzleSourcesPanel(m_trainer);
    connect(sources, &PuzzleSourcesPanel::settled, m_board, qOverload<>(&QWidget::setFocus));

    auto* side = new QWidget;
    side->setMinimumWidth(textUnit() * 16);
    side->setMaximumWidth(textUnit() * 20);
    side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* panels = new QVBoxLayout(side);
    panels->setContentsMargins({});
    panels->setSpacing(Panel::spacing);
    panels->addWidget(m_coach, 1);
    panels->addWidget(sources);

    auto* body = new QHBoxLayout;
    body->setSpacing(Panel::spacing);
    body->addWidget(m_board, 7);
    body->addWidget(side, 3);
    setBody(body);
}

void PuzzlesPage::refresh() {
    using Stage = PuzzlePlay::Stage;
    const PuzzleTexts texts(m_trainer);
    const Stage stage = m_play.stage();
    setHeading(texts.heading());
    setHints(texts.keyHints());
    m_coach->setTitle(PuzzleTexts::title(m_trainer.source()), texts.remark());
    const QString said = texts.body();
    if (said != m_text->text())
        Announcer::say(*this, said);
    m_text->setText(said);

    const bool isOpen = stage == Stage::Solving || stage == Stage::Replying || stage == Stage::Wrong;
    m_hint->setEnabled(isOpen);
    m_reveal->setEnabled(isOpen);
    m_retry->setEnabled(stage == Stage::Wrong);
    m_retryButton->setHidden(stage != Stage::Wrong);
    setPrimary(*m_nextButton, !isOpen);
    if (m_play.hint() && m_play.hint()->step == Hint::Step::Move)
        m_board->chooseColumn(m_play.hint()->best.move.column);
    else if (stage == Stage::Solving && !m_play.isTouched())
        m_board->chooseMiddleColumn();
}

} // namespace parlor

#include "views/guess/GuessPage.h"

#include "models/guess/Halving.h"
#include "views/common/Announcer.h"
#include "views/common/controls/Controls.h"
#include "views/guess/GuessControls.h"
#include "views/guess/GuessWording.h"
#include "views/guess/HalvingDialog.h"
#include "views/guess/NumberBoard.h"
#include "views/guess/NumberLine.h"
#include "views/guess/RangePanel.h"
#include "views/guess/StarRow.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace parlor {

namespace {

constexpr qreal promptSize = 1.7;
constexpr qreal directionSize = 2.6;

class TurnDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        const Theme& theme = Theme::of(option->palette);
        if (index.data(TurnsModel::faultyRole).toBool())
            option->palette.setColor(QPalette::Text, theme.bad);
        else if (index.column() != TurnsModel::Number)
            option->palette.setColor(QPalette::Text, theme.quietText);
    }
};

} // namespace

GuessPage::GuessPage(GuessGame& game, QWidget* parent)
    : Page(parent), m_game(game), m_turns(new TurnsModel(game, this)), m_range(new RangePanel) {
    buildHeader();
    auto* side = new QVBoxLayout;
    side->addWidget(m_range);
    side->addWidget(buildTurnsPanel(), 1);
    auto* body = new QHBoxLayout;
    body->addWidget(buildRoundPanel(), 3);
    body->addLayout(side, 1);
    setBody(body);
    setFocusProxy(m_controls);

    connect(m_range, &RangePanel::rangeChosen, this, &GuessPage::startIn);
    connect(m_range, &RangePanel::liesChosen, this, [this](int lies) { change({m_game.setup().range, true, lies}); });
    connect(&game, &GuessGame::roundChanged, this, &GuessPage::showRound);
    showRound();
}

QString GuessPage::helpText() const {
    return tr("## Guess the number\n\n"
              "One side keeps a secret whole number, and the other guesses it. The answer to a guess is higher, lower "
              "or correct. Click a number on the board, or type it. Numbers that are ruled out fall away, and a guess "
              "at one of them does not count. A range of more than 100 numbers is shown as a line.\n\n"
              "The best play is to guess the middle, which halves what is left: 7 guesses are always enough for 1 to "
              "100, and 20 for a million. Stay within that for three stars, or within half as many again for two. "
              "**Why halving wins** replays your round beside the best one.\n\n"
              "### The liar's game\n\n"
              "The computer asks only whether your number is greater than another. You may lie once, twice or three "
              "times, as agreed. It finds the number all the same, and then points out your lies. The paler a stretch "
              "of the line, the more lies it would take.\n\n"
              "### The range\n\n"
              "Click one, type its two ends, such as `1 to 1000`, or open a text file that holds them.\n\n"
              "### Keys\n\n"
              "| Key | Does |\n|---|---|\n"
              "| Enter | Guesses, or plays again |\n"
              "| Arrows, Space | On the board: move, guess |\n"
              "| ↑ or →, ↓ or ←, C | Higher, lower, correct |\n"
              "| Y, N | Yes, no |\n"
              "| Backspace | Takes your last answer back |\n");
}

void GuessPage::buildHeader() {
    auto* group = new QActionGroup(this);
    const auto addMode = [&](const QString& name, const QString& text, bool computerGuesses, bool withLies) {
        QAction* mode = m_modes.emplace_back(makeAction(name, text, {}, group));
        mode->setCheckable(true);
        addHeaderButton(mode);
        connect(mode, &QAction::triggered, this, [this, computerGuesses, withLies] {
            change({m_game.setup().range, computerGuesses, withLies ? std::max(1, m_game.setup().lies) : 0});
        });
    };
    addMode("personGuesses", tr("&You guess"), false, false);
    addMode("computerGuesses", tr("&Computer guesses"), true, false);
    addMode("liarsGame", tr("&Liar's game"), true, true);

    QAction* newGame = makeAction("newGuessGame", tr("&New game"), QKeySequence::New, this);
    connect(newGame, &QAction::triggered, this, [this] { start(m_game.setup()); });
    addHeaderButton(newGame);
    m_why = makeAction("whyHalving", tr("&Why halving wins"), {}, this);
    connect(m_why, &QAction::triggered, this, [this] { (new HalvingDialog(m_game, this))->open(); });
    addToMenu(Menu::Game, QList<QAction*>{newGame, m_why, nullptr} + m_modes);
    addToMenu(Menu::File, {m_range->openAction()});
}

Panel* GuessPage::buildRoundPanel() {
    m_prompt = makeLabel();
    m_prompt->setObjectName("guessPrompt");
    m_remark = makeLabel({}, Tone::Quiet);
    m_remark->setObjectName("guessRemark");
    m_remark->setAlignment(Qt::AlignTop);
    m_stars = new StarRow;
    m_back = new QPushButton(tr("‹ Back"));
    m_back->setObjectName("takeBack");
    m_back->setFlat(true);
    m_back->setFocusPolicy(Qt::TabFocus);
    m_controls = new GuessControls;
    m_board = new NumberBoard(new NumberBoardModel(m_game, this));
    m_line = new NumberLine;
    connect(m_back, &QPushButton::clicked, &m_game, &GuessGame::takeBack);
    connect(m_controls, &GuessControls::numberEntered, this, [this](const QString& typed) {
        if (!enterNumber(typed))
            m_controls->offerAgain();
    });
    connect(m_controls, &GuessControls::answered, &m_game, &GuessGame::answer);
    connect(m_controls, &GuessControls::backWanted, &m_game, &GuessGame::takeBack);
    connect(m_controls, &GuessControls::againWanted, this, [this] { start(m_game.setup()); });
    connect(m_board, &NumberBoard::chosen, this, [this](qint64 number) { enterNumber(QString::number(number)); });

    // The words keep their room, so that the tiles do not move under the pointer.
    auto* promptLine = new QHBoxLayout;
    promptLine->addStrut(QFontMetrics(strongFont(font(), directionSize)).height());
    promptLine->addWidget(m_prompt, 1);
    promptLine->addWidget(m_back);
    auto* remarkLine = new QHBoxLayout;
    remarkLine->addStrut(fontMetrics().size(0, "two\nlines").height());
    remarkLine->addWidget(m_remark);
    auto* turnLine = new QHBoxLayout;
    turnLine->addWidget(m_controls, 1);
    turnLine->addSpacing(6);
    turnLine->addWidget(m_stars);
    auto* numbers = new QWidget;
    auto* numbersLayout = new QVBoxLayout(numbers);
    numbersLayout->setContentsMargins(0, 4, 0, 0);
    numbersLayout->addWidget(m_board, 1);
    numbersLayout->addWidget(m_line, 1);

    auto* panel = new Panel;
    panel->body()->setContentsMargins(16, 10, 16, 12);
    panel->body()->setSpacing(2);
    panel->body()->addLayout(promptLine);
    panel->body()->addLayout(remarkLine);
    panel->body()->addLayout(turnLine);
    panel->body()->addWidget(numbers, 1);
    return panel;
}

Panel* GuessPage::buildTurnsPanel() {
    m_best = makeLabel({}, Tone::Quiet);
    m_best->setObjectName("bestCount");
    m_turnsTable = makeTable("turns", tr("Turns"), m_turns);
    m_turnsTable->setItemDelegate(new TurnDelegate(this));
    m_turnsTable->setSelectionMode(QAbstractItemView::NoSelection);
    m_turnsTable->setFocusPolicy(Qt::TabFocus);
    m_turnsTable->horizontalHeader()->hide();
    m_turnsTable->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_turnsTable->horizontalHeader()->setSectionResizeMode(TurnsModel::Number, QHeaderView::Stretch);
    m_turnsPanel = new Panel;
    m_turnsPanel->setMinimumWidth(13 * textUnit());
    m_turnsPanel->body()->setSpacing(4);
    m_turnsPanel->body()->addWidget(m_best);
    m_turnsPanel->body()->addWidget(m_turnsTable, 1);
    m_turnsPanel->body()->addWidget(makeButton(m_why));
    return m_turnsPanel;
}

void GuessPage::start(const GuessSetup& setup) {
    const Status started = m_game.start(setup);
    showError(started.error());
    if (started)
        m_controls->setFocus();
    else
        showRound();
}

void GuessPage::change(const GuessSetup& setup) {
    if (setup != m_game.setup() || m_game.round().isOver())
        return start(setup);
    clearNotice();
    m_range->showSetup(setup);
    m_controls->setFocus();
}

void GuessPage::startIn(const Result<NumberRange>& range) {
    if (range)
        return change({*range, m_game.setup().computerGuesses, m_game.setup().lies});
    showError(range.error());
}

bool GuessPage::enterNumber(const QString& typed) {
    const Status entered = m_game.enterNumber(typed);
    if (!entered) {
        m_remark->setText(entered.error());
        m_remark->setForegroundRole(roleOf(Tone::Bad));
        Announcer::say(*this, entered.error());
    }
    return static_cast<bool>(entered);
}

void GuessPage::showRound() {
    const GuessSetup& setup = m_game.setup();
    const NumberRound& round = m_game.round();
    m_modes[setup.lies > 0 ? 2 : setup.computerGuesses ? 1 : 0]->setChecked(true);
    m_range->showSetup(setup);
    m_why->setVisible(setup.lies == 0);
    m_stars->setHidden(setup.computerGuesses);
    m_stars->setStars(round.isOver() ? halving::starsFor(setup.range, round.turnCount()) : 0);
    m_turnsTable->scrollToBottom();
    m_controls->showFor(m_game);
    if ((m_back->hasFocus() && !m_game.canTakeBack()) || (m_board->hasFocus() && round.isOver()))
        m_controls->setFocus();
    m_back->setVisible(m_game.canTakeBack());
    showWords();
    showNumbers();
}

void GuessPage::showWords() {
    const GuessWording words = GuessWording::of(m_game);
    const QString spoken = words.isDirection ? words.remark : words.prompt;
    setHeading(words.heading);
    const bool offersBoard = m_board->model()->rowCount() > 0 && m_game.awaitsGuess();
    setHints(offersBoard ? tr("Click a number, or type it and press Enter") : words.hints);
    m_prompt->setFont(strongFont(font(), words.isDirection ? directionSize : promptSize));
    m_prompt->setForegroundRole(roleOf(words.isDirection ? Tone::Accent : Tone::Normal));
    m_prompt->setText(words.prompt);
    m_controls->setAccessibleDescription(spoken);
    Announcer::say(*this, spoken);
    if (m_game.round().isOver())
        Announcer::say(*this, words.remark);
    m_remark->setText(words.remark);
    m_remark->setForegroundRole(roleOf(Tone::Quiet));
    m_best->setText(words.best);
    m_best->setHidden(words.best.isEmpty());
    const int turns = m_game.round().turnCount();
    m_turnsPanel->setTitle(m_game.setup().lies > 0 ? tr("%n question(s)", nullptr, turns)
                                                   : tr("%n guess(es)", nullptr, turns));
}

void GuessPage::showNumbers() {
    const bool hasBoard = m_board->model()->rowCount() > 0;
    m_board->setVisible(hasBoard);
    m_board->setPlayable(m_game.awaitsGuess());
    m_line->setVisible(!hasBoard);
    m_line->showRound(m_game.round(), m_game.setup().lies > 0);
}

} // namespace parlor

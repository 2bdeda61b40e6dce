#include "views/guess/GuessPage.h"

#include "models/guess/Halving.h"
#include "models/guess/NumberInput.h"
#include "views/charts/BarChart.h"
#include "views/common/Announcer.h"
#include "views/common/Dialogs.h"
#include "views/common/controls/Controls.h"
#include "views/common/controls/Panel.h"
#include "views/guess/GuessControls.h"
#include "views/guess/GuessWording.h"
#include "views/guess/NumberLine.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace parlor {

namespace {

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
    : Page(parent), m_game(game), m_turns(new TurnsModel(game, this)), m_counts(new GuessCountsModel(this)) {
    buildHeader();
    auto* main = new QVBoxLayout;
    main->addWidget(buildRoundPanel(), 3);
    main->addWidget(buildChartPanel(), 2);
    auto* side = new QVBoxLayout;
    side->addWidget(buildRangePanel());
    side->addWidget(buildTurnsPanel(), 1);
    auto* body = new QHBoxLayout;
    body->addLayout(main, 7);
    body->addLayout(side, 3);
    setBody(body);
    setFocusProxy(m_controls);

    connect(&game, &GuessGame::roundChanged, this, &GuessPage::showRound);
    showRound();
}

QString GuessPage::helpText() const {
    return tr("## Guess the number\n\n"
              "One side keeps a secret whole number, and the other guesses it. Each guess is too high, too low or "
              "correct. The number line shows what is left.\n\n"
              "The best play is to guess the middle, which halves what is left: 7 guesses are always enough for 1 to "
              "100, and 20 for a million. The chart shows how many secrets are found at each guess that way.\n\n"
              "### The liar's game\n\n"
              "The computer asks only whether your number is greater than another. You may lie once, twice or three "
              "times, as agreed. It finds the number all the same, and then points out your lies. The paler a stretch "
              "of the line, the more lies it would take.\n\n"
              "### The range\n\n"
              "Type its two ends, such as `1 to 1000`, or open a text file that holds them.\n\n"
              "### Keys\n\n"
              "| Key | Does |\n|---|---|\n"
              "| Enter | Guesses, or plays again |\n"
              "| H or ←, L or →, C | Too high, too low, correct |\n"
              "| Y, N | Yes, no |\n"
              "| Backspace | Takes your last answer back |\n");
}

void GuessPage::buildHeader() {
    m_mode = new QComboBox;
    m_mode->setObjectName("guessMode");
    m_mode->setAccessibleName(tr("Who guesses"));
    m_mode->addItems({tr("You guess"), tr("The computer guesses")});
    for (int lies = 1; lies <= LiarsStrategy::maxLies; ++lies)
        m_mode->addItem(tr("Liar's game, %n lie(s)", nullptr, lies));
    connect(m_mode, &QComboBox::activated, this,
            [this](int mode) { start({m_game.setup().range, mode > 0, std::max(0, mode - 1)}); });
    addHeaderWidget(m_mode);

    QAction* newGame = makeAction("newGuessGame", tr("&New game"), QKeySequence::New, this);
    connect(newGame, &QAction::triggered, this, [this] { start(m_game.setup()); });
    addHeaderButton(newGame);
    addToMenu(Menu::Game, {newGame});

    m_openRange = makeAction("openRange", tr("&Open a range…"), QKeySequence::Open, this);
    m_openRange->setIconText(tr("Open…"));
    m_openRange->setToolTip(tr("Read the range from a text file"));
    connect(m_openRange, &QAction::triggered, this, [this] {
        chooseFileToOpen(this, tr("Open a range"), tr("Text files (*.txt *.csv);;All files (*)"),
                         [this](const QString& path) { startIn(getRangeFromFile(path)); });
    });
    addToMenu(Menu::File, {m_openRange});
}

Panel* GuessPage::buildRoundPanel() {
    m_prompt = makeLabel();
    m_prompt->setObjectName("guessPrompt");
    m_prompt->setFont(strongFont(font(), 1.85));
    m_remark = makeLabel({}, Tone::Quiet);
    m_remark->setObjectName("guessRemark");
    m_controls = new GuessControls;
    m_line = new NumberLine;
    connect(m_controls, &GuessControls::numberEntered, this, &GuessPage::enterNumber);
    connect(m_controls, &GuessControls::answered, &m_game, &GuessGame::answer);
    connect(m_controls, &GuessControls::backWanted, &m_game, &GuessGame::takeBack);
    connect(m_controls, &GuessControls::againWanted, this, [this] { start(m_game.setup()); });

    auto* panel = new Panel;
    panel->body()->setContentsMargins(16, 16, 16, 14);
    panel->body()->setSpacing(8);
    panel->body()->addWidget(m_prompt);
    panel->body()->addWidget(m_remark);
    panel->body()->addWidget(m_controls);
    panel->body()->addWidget(m_line, 1);
    return panel;
}

Panel* GuessPage::buildChartPanel() {
    m_chart = new BarChart({GuessCountsModel::Guesses, GuessCountsModel::Secrets}, Qt::Vertical);
    m_chart->setObjectName("guessChart");
    m_chart->setAccessibleName(tr("How many guesses each secret takes"));
    m_chart->setModel(m_counts);
    m_chart->setAxisTitles(tr("Guesses"), tr("Secrets"));
    m_chart->setAxisFormat(
        [](double secrets) { return secrets == std::floor(secrets) ? Axis::compactNumber(secrets) : QString(); });
    m_chartPanel = new Panel;
    m_chartPanel->body()->setSpacing(8);
    m_chartPanel->body()->addWidget(m_chart, 1);
    return m_chartPanel;
}

Panel* GuessPage::buildRangePanel() {
    m_range = new QLineEdit;
    m_range->setObjectName("rangeField");
    m_range->setAccessibleName(tr("Range"));
    m_range->setToolTip(tr("Type the two ends, then press Enter"));
    m_range->setMaxLength(100);
    connect(m_range, &QLineEdit::editingFinished, this, [this] {
        if (m_range->isModified())
            startIn(getRange(m_range->text()));
    });
    auto* panel = new Panel(tr("Range"));
    panel->body()->setSpacing(8);
    panel->addTitleWidget(fitToTitleLine(makeButton(m_openRange)));
    panel->body()->addWidget(m_range);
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

void GuessPage::startIn(const Result<NumberRange>& range) {
    if (!range)
        return showError(range.error());
    GuessSetup setup = m_game.setup();
    setup.range = *range;
    start(setup);
}

void GuessPage::enterNumber(const QString& typed) {
    if (const Status entered = m_game.enterNumber(typed); !entered) {
        m_remark->setText(entered.error());
        m_remark->setForegroundRole(roleOf(Tone::Bad));
        m_controls->offerAgain(typed);
        Announcer::say(*this, entered.error());
    }
}

void GuessPage::showRound() {
    const GuessSetup& setup = m_game.setup();
    const GuessWording words = GuessWording::of(m_game);
    setHeading(words.heading);
    setHints(words.hints);
    m_prompt->setText(words.prompt);
    m_controls->setAccessibleDescription(words.prompt);
    Announcer::say(*this, words.prompt);
    if (m_game.round().isOver())
        Announcer::say(*this, words.remark);
    m_remark->setText(words.remark);
    m_remark->setForegroundRole(roleOf(Tone::Quiet));
    m_best->setText(words.best);
    m_best->setHidden(words.best.isEmpty());
    const int turns = m_game.round().turnCount();
    m_turnsPanel->setTitle(setup.lies > 0 ? tr("%n question(s)", nullptr, turns) : tr("%n guess(es)", nullptr, turns));
    m_turnsTable->scrollToBottom();
    m_mode->setCurrentIndex(setup.computerGuesses ? setup.lies + 1 : 0);
    m_range->setText(QStringLiteral("%1 – %2").arg(setup.range.low).arg(setup.range.high));
    m_line->showRound(m_game.round(), setup.lies > 0);
    m_controls->showFor(m_game);
    showChart();
}

void GuessPage::showChart() {
    const NumberRange range = m_game.setup().range;
    m_chartPanel->setHidden(m_game.setup().lies > 0);
    m_counts->setRange(range);
    m_chartPanel->setTitle(m_chart->accessibleName(),
                           tr("mean %1").arg(QLocale().toString(halving::mean(range), 'f', 2)));
    if (const auto* round = m_game.roundAs<HonestRound>(); round && round->isFound())
        m_chart->setCurrentIndex(m_counts->index(halving::guessesFor(range, round->turns().last().number) - 1, 0));
}

} // namespace parlor

#include "views/poker/equity/EquityPage.h"

#include "models/common/SafeSave.h"
#include "models/common/TableWriter.h"
#include "models/poker/PokerItemModel.h"
#include "models/poker/PokerNumbers.h"
#include "models/poker/equity/study/EquityWords.h"
#include "views/charts/ChartMenu.h"
#include "views/common/Announcer.h"
#include "views/common/Dialogs.h"
#include "views/common/controls/Controls.h"
#include "views/poker/CardPainter.h"
#include "views/poker/PokerControls.h"
#include "views/poker/equity/EntriesPanel.h"
#include "views/poker/equity/EquityBars.h"
#include "views/poker/equity/EquityDetails.h"
#include "views/poker/equity/PickerPanel.h"

#include <QClipboard>
#include <QDir>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace parlor {

EquityPage::EquityPage(EquityStudy& study, const CardPainter& cards, QWidget* parent)
    : Page(parent),
      m_study(study),
      m_tables(new EquityTables(study, this)),
      m_entries(new EntriesPanel(study)),
      m_picker(new PickerPanel(study, cards)),
      m_result(new Panel),
      m_bars(new EquityBars(m_tables->players)),
      m_problem(makeLabel()),
      m_countButton(fitToTitleLine(new QPushButton)),
      m_details(new EquityDetails(study, *m_tables, cards)),
      m_addPlayer(makeAction("addEquityPlayer", tr("&Add player"), Qt::CTRL | Qt::Key_Plus, this)),
      m_removePlayer(makeAction("removeEquityPlayer", tr("&Remove player"), Qt::CTRL | Qt::Key_Minus, this)),
      m_stop(makeAction("stopCounting", tr("&Stop counting"), Qt::Key_Escape, this)),
      m_resume(makeAction("countExactly", tr("Count e&xactly"), Qt::Key_F5, this)) {
    m_bars->setObjectName("equityBars");
    m_bars->setAccessibleName(tr("Share of the pot"));
    m_bars->setLegend({{ChartSign::Bar, EquityTables::tr("Wins")},
                       {ChartSign::SecondBar, EquityTables::tr("Ties")},
                       {ChartSign::Tick, EquityTables::tr("Equity")}});
    m_problem->setObjectName("problem");
    m_countButton->setObjectName("countButton");
    m_countButton->setFocusPolicy(Qt::TabFocus);
    addCommands(cards);
    layOut();

    connect(m_entries, &EntriesPanel::pickerWanted, this, [this] {
        window()->setAttribute(Qt::WA_KeyboardFocusChange);
        m_picker->picker()->setFocus();
    });
    connect(m_bars->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& row) {
        if (row.isValid() && row.row() != m_tables->subject())
            m_study.select(row.row());
    });
    connect(m_countButton, &QPushButton::clicked, this,
            [this] { (m_stop->isEnabled() ? m_stop : m_resume)->trigger(); });
    connect(&study, &EquityStudy::progressed, this, [this](double fraction) {
        if (m_study.state() == EquityStudy::State::Counting)
            m_countButton->setText(tr("Stop (%1)").arg(PokerNumbers::percent(std::min(fraction, 0.99), 0)));
    });
    connect(m_tables, &EquityTables::changed, this, &EquityPage::showFigures);
    connect(&study, &EquityStudy::stateChanged, this, &EquityPage::showState);
    connect(&study, &EquityStudy::entriesChanged, this, &EquityPage::showState);
    showFigures();
    showState();
}

QString EquityPage::helpText() const {
    return tr(
        "In Texas Hold'em each player has two cards, and all share a **board** of five: three at once (the flop), "
        "then the turn and the river. The best five cards win. A player's **equity** is their share of the pot "
        "over every way the cards can fall, with ties split.\n\n"
        "Click a field, then pick its cards from the deck, or type them like `AhKh`. **Dead cards** are those "
        "that nobody can get. A **range** is all the hands that a player may have: type it, paint it on the grid, "
        "or take the best hands with the slider.\n\n"
        "| Written | Means |\n|---|---|\n"
        "| `QQ`, `AKs`, `AKo`, `AK` | The pair; one suit; different suits; both |\n"
        "| `QQ+`, `AJo+` | That pair and higher; AJo, AQo and AKo |\n"
        "| `22-55`, `A2s-A5s`, `T9s-65s` | All between |\n"
        "| `random` | Any two cards |\n\n"
        "Commas join the parts. The tabs explain the selected player's equity; **outs** are the next cards that "
        "make them the favourite. A long count first shows a simulated figure, marked ≈.\n\n"
        "| Key | Does |\n|---|---|\n"
        "| Enter | From a field to the deck or the grid |\n"
        "| Arrows, Space | Move there; pick a card or a hand |\n"
        "| Shift+arrows | Paint on the grid |\n"
        "| Ctrl+N | Clear |\n"
        "| Esc, F5 | Stop counting; count exactly |\n"
        "| Ctrl+C | Copy the figures, for a spreadsheet |\n");
}

void EquityPage::addCommands(const CardPainter& cards) {
    QAction* clear = makeAction("clearEquity", tr("&Clear"), QKeySequence::New, this);
    QAction* example = makeAction("equityExample", tr("Show the &example"), {}, this);
    QAction* copy = makeAction("copyEquities", tr("&Copy table"), QKeySequence::Copy, this);
    const QList<QAction*> exports = makeExports();
    m_needFigures.append(copy);
    addToMenu(Menu::File, exports);
    addToMenu(Menu::Edit, {copy});
    addToMenu(Menu::Game, {m_addPlayer, m_removePlayer, clear, example, nullptr, m_stop, m_resume});
    addToMenu(Menu::View, {cards.fourColoursAction()});
    addHeaderButton(clear);
    setPrimary(*addHeaderButton(m_addPlayer));

    connect(clear, &QAction::triggered, &m_study, &EquityStudy::clear);
    connect(example, &QAction::triggered, this, [this] { m_study.setEntries(EquityEntries::example()); });
    connect(copy, &QAction::triggered, this, &EquityPage::copyTables);
    connect(m_addPlayer, &QAction::triggered, this, [this] {
        m_study.addPlayer();
        m_entries->editorOf(m_study.field())->setFocus();
        m_entries->editorOf(m_study.field())->selectAll();
    });
    connect(m_removePlayer, &QAction::triggered, this, [this] { m_study.removePlayer(m_study.subject()); });
    connect(m_stop, &QAction::triggered, &m_study, &EquityStudy::stop);
    connect(m_resume, &QAction::triggered, &m_study, &EquityStudy::resume);
}

QList<QAction*> EquityPage::makeExports() {
    ChartMenu::of(*m_bars)->setTitle(tr("The &bars"));
    QAction* bars = ChartMenu::of(*m_bars)->menuAction();
    auto* chart = new QMenu(tr("The &tab's chart"), this);
    const auto followTab = [this, chart] {
        chart->clear();
        chart->menuAction()->setEnabled(m_details->chart());
        if (m_details->chart())
            chart->addActions(ChartMenu::of(*m_details->chart())->actions());
    };
    followTab();
    connect(m_details, &EquityDetails::chartChanged, this, followTab);
    QAction* csv = makeAction("exportEquities", tr("Save table as &CSV…"), {}, this);
    connect(csv, &QAction::triggered, this, &EquityPage::saveTables);
    m_needFigures = {bars, csv};
    return {bars, chart->menuAction(), csv};
}

void EquityPage::layOut() {
    m_problem->setAlignment(Qt::AlignTop);
    m_result->addTitleWidget(m_countButton);
    m_result->body()->setContentsMargins(12, 8, 12, 6);
    m_result->body()->setSpacing(2);
    m_result->body()->addWidget(m_bars, 1);
    m_result->body()->addWidget(m_problem, 1);
    auto* grid = new QGridLayout;
    grid->setSpacing(Panel::spacing);
    grid->addWidget(m_entries, 0, 0);
    grid->addWidget(m_picker, 1, 0);
    grid->addWidget(m_result, 0, 1);
    grid->addWidget(m_details, 1, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    for (Panel* panel : std::initializer_list<Panel*>{m_entries, m_picker, m_result, m_details})
        panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setBody(grid);
    setFocusProxy(m_entries->editorOf(m_study.field()));
}

void EquityPage::showFigures() {
    const std::optional<EquityFigures>& figures = m_study.figures();
    for (QAction* action : std::as_const(m_needFigures))
        action->setEnabled(figures.has_value());
    m_bars->setVisible(figures.has_value());
    m_problem->setVisible(!figures);
    if (!figures)
        return m_result->setTitle({});
    const QString method = EquityWords::method(figures->now().margin());
    setHeading(EquityWords::leader(figures->now()));
    m_result->setTitle(EquityTables::tr("Equity"), method);
    m_bars->setCaption(EquityWords::summary(figures->entries()) + " · " + method);
    m_bars->setCurrentIndex(m_tables->players.index(m_tables->subject(), EquityTables::Equity));
}

void EquityPage::showState() {
    using enum EquityStudy::State;
    const EquityStudy::State state = m_study.state();
    const int players = m_study.entries().playerCount();
    m_addPlayer->setEnabled(players < Matchup::maxPlayers);
    m_removePlayer->setEnabled(players > Matchup::minPlayers);
    m_stop->setEnabled(state == Counting);
    m_resume->setEnabled(state == Stopped);
    m_countButton->setVisible(state == Counting || state == Stopped);
    //: A short button that goes on to the exact figure.
    m_countButton->setText(state == Counting ? tr("Stop") : tr("Count"));

    const QString problem = state == NoDeal ? m_study.problem() : QString();
    if (problem != m_problem->text() && !problem.isEmpty())
        Announcer::say(*this, problem);
    m_problem->setText(problem);
    m_problem->setForegroundRole(roleOf(m_study.entries().awaitsCards() ? Tone::Normal : Tone::Bad));
    if (!m_study.figures())
        setSilentHeading(tr("Who is ahead?"));
    const bool isOutOfReach = state == Done && !m_study.figures()->now().isExact();
    setHints(isOutOfReach ? tr("Too many deals to count: narrow a range for exact figures")
                          : tr("Click a field, then pick its cards or type a range"));
}

QList<const FigureTable*> EquityPage::shownTables() const {
    QList<const FigureTable*> tables{&m_tables->players};
    if (m_details->chart())
        tables.append(qobject_cast<const FigureTable*>(m_details->chart()->model()));
    return tables;
}

void EquityPage::copyTables() const {
    QStringList texts;
    for (const FigureTable* table : shownTables())
        texts.append(PokerItemModel::spreadsheetText(*table));
    QGuiApplication::clipboard()->setText(texts.join(u'\n'));
}

void EquityPage::saveTables() {
    // What is saved is what the person saw on asking.
    QByteArrayList tables;
    for (const FigureTable* table : shownTables())
        tables.append(table->toCsv());
    const QByteArray bytes = TableWriter::byteOrderMark.toByteArray() + tables.join('\n');
    chooseFileToSave(this, tr("Save table as CSV"), "equity.csv", tr("CSV files (*.csv)"),
                     [this, bytes](const QString& path) {
                         if (const Status saved = SafeSave::save(path, bytes))
                             showNotice(tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
                         else
                             showError(saved.error());
                     });
}

} // namespace parlor

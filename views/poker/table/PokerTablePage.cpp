#include "views/poker/table/PokerTablePage.h"

#include "models/poker/PokerNames.h"
#include "models/poker/table/opponents/StartingHand.h"
#include "views/common/Announcer.h"
#include "views/common/controls/Controls.h"
#include "views/poker/CardPainter.h"
#include "views/poker/table/MoveButtons.h"
#include "views/poker/table/NewTableDialog.h"
#include "views/poker/table/TableCoachPanel.h"
#include "views/poker/table/TableLogList.h"
#include "views/poker/table/TableWords.h"
#include "views/poker/table/felt/FeltView.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QMenu>

namespace parlor {

namespace {

using namespace std::chrono_literals;

struct TableSpeed {
    const char* key;
    const char* title;
    std::chrono::milliseconds pause;
    std::chrono::milliseconds movement;
};

constexpr std::array tableSpeeds{
    TableSpeed{"slow", QT_TRANSLATE_NOOP("parlor::PokerTablePage", "&Slow"), 1400ms, 390ms},
    TableSpeed{"normal", QT_TRANSLATE_NOOP("parlor::PokerTablePage", "&Normal"), 750ms, 320ms},
    TableSpeed{"fast", QT_TRANSLATE_NOOP("parlor::PokerTablePage", "&Fast"), 280ms, 180ms},
    TableSpeed{"instant", QT_TRANSLATE_NOOP("parlor::PokerTablePage", "&Instant"), 0ms, 0ms},
};
constexpr std::size_t normalSpeed = 1;

} // namespace

PokerTablePage::PokerTablePage(TableGame& game, const CardPainter& cards, QWidget* parent)
    : Page(parent),
      m_game(game),
      m_felt(new FeltView(cards, game.view())),
      m_buttons(new MoveButtons),
      m_coach(new TableCoachPanel),
      m_log(new TableLogList) {
    buildCommands(cards);
    auto* table = new QVBoxLayout;
    table->setSpacing(10);
    table->addWidget(m_felt, 1);
    table->addWidget(m_buttons);
    auto* body = new QHBoxLayout;
    body->addLayout(table, 1);
    body->addWidget(m_side = buildSide());
    setBody(body);
    setFocusProxy(m_felt);

    connect(m_felt, &FeltView::cardChosen, this, &PokerTablePage::toggleMark);
    connect(m_buttons, &MoveButtons::moveChosen, &game.person(), &PersonInSeat::choose);
    connect(m_buttons, &MoveButtons::nextHandWanted, &game, &TableGame::dealNextHand);
    connect(m_buttons, &MoveButtons::hurryWanted, &game, &TableGame::hurry);
    connect(&game, &TableGame::dealt, this, [this] {
        m_marked = {};
        m_felt->sweep();
        m_log->clear();
    });
    connect(&game, &TableGame::changed, this, &PokerTablePage::showGame);
    showGame();
}

QString PokerTablePage::helpText() const {
    return tr("## Five-card draw\n\n"
              "Everyone gets five cards and bets, may swap any of them once, and bets again. The best hand wins the "
              "pot, unless all but one have folded. The chips are only for play.\n\n"
              "The two players left of the dealer's button **D** post blinds of 5 and 10; with two players, the button "
              "posts the 5. A bet or raise is 10 before the draw and 20 after it, and a round has at most four. A "
              "player who is all in can win from each of the others only as much as they put in; the rest forms a "
              "side pot.\n\n"
              "### The hands, best first\n\n"
              "Straight flush, four of a kind, full house, flush, straight, three of a kind, two pair, pair, high "
              "card. Between hands of one kind the higher cards win. Suits never break a tie.\n\n"
              "### The Coach\n\n"
              "It shows exactly what your marked discards lead to, how often a call must win to pay, and what Expert "
              "would do in your seat. It knows only the cards that you can see.\n\n"
              "### Keys\n\n"
              "| Key | Does |\n|---|---|\n"
              "| F | Folds |\n"
              "| C | Checks or calls |\n"
              "| R or B | Bets or raises |\n"
              "| 1 to 5 | Marks a card as a discard, or keeps it again |\n"
              "| S | Stands pat: keeps all five |\n"
              "| Enter | Draws, skips to the end of the hand, or deals the next |\n"
              "| H | Shows or hides the Coach |\n");
}

void PokerTablePage::setSpeed(const QString& key) {
    std::size_t chosen = normalSpeed;
    for (std::size_t place = 0; place < tableSpeeds.size(); ++place)
        chosen = key == tableSpeeds[place].key ? place : chosen;
    m_speeds->actions().at(chosen)->setChecked(true);
    m_game.setPause(tableSpeeds[chosen].pause);
    m_felt->setMovementTime(tableSpeeds[chosen].movement);
}

void PokerTablePage::resizeEvent(QResizeEvent* event) {
    const int line = textUnit();
    m_side->setFixedWidth(std::clamp(width() * 29 / 100, 13 * line, 20 * line));
    Page::resizeEvent(event);
}

void PokerTablePage::buildCommands(const CardPainter& cards) {
    m_coachSwitch = makeAction("tableCoach", tr("C&oach"), Qt::Key_H, this);
    m_coachSwitch->setCheckable(true);
    m_coachSwitch->setChecked(m_game.isCoaching());
    connect(m_coachSwitch, &QAction::toggled, &m_game, &TableGame::setCoaching);
    QAction* newTable = makeAction("newTable", tr("&New table…"), QKeySequence::New, this);
    newTable->setIconText(tr("New table"));
    connect(newTable, &QAction::triggered, this, &PokerTablePage::askForTable);
    addHeaderButton(m_coachSwitch);
    addHeaderButton(newTable);

    m_markMenu = new QMenu(tr("&Mark a discard"), this);
    for (int place = 0; place < PokerHand::fullSize; ++place) {
        QAction* mark =
            makeAction("mark" + QString::number(place + 1), tr("Card &%1").arg(place + 1), Qt::Key_1 + place, this);
        mark->setAutoRepeat(false);
        connect(mark, &QAction::triggered, this, [this, place] { toggleMark(place); });
        m_markMenu->addAction(mark);
    }
    addToMenu(Menu::Game, {newTable, nullptr});
    addToMenu(Menu::Game, m_buttons->commands());
    addToMenu(Menu::Game, {m_markMenu->menuAction(), nullptr, m_coachSwitch});
    addToMenu(Menu::View, {buildSpeedMenu()->menuAction(), cards.fourColoursAction()});
}

QMenu* PokerTablePage::buildSpeedMenu() {
    auto* menu = new QMenu(tr("&Speed"), this);
    m_speeds = new QActionGroup(this);
    for (const TableSpeed& speed : tableSpeeds) {
        const QString key = speed.key;
        QAction* action = makeAction(key + "Speed", tr(speed.title), {}, m_speeds);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, key] {
            setSpeed(key);
            emit speedChosen(key);
        });
        menu->addAction(action);
    }
    return menu;
}

QWidget* PokerTablePage::buildSide() {
    m_log->setAccessibleName(tr("This hand"));
    auto* logPanel = new Panel(tr("This hand"));
    logPanel->body()->setSpacing(6);
    logPanel->body()->addWidget(m_log, 1);

    auto* side = new QWidget;
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins({});
    layout->setSpacing(Panel::spacing);
    layout->addWidget(m_coach);
    layout->addWidget(logPanel, 1);
    return side;
}

void PokerTablePage::askForTable() {
    auto* dialog = new NewTableDialog(m_game.setup(), this);
    connect(dialog, &NewTableDialog::setupChosen, &m_game, &TableGame::openTable);
    dialog->open();
}

void PokerTablePage::toggleMark(int place) {
    if (!m_game.view().awaitsDraw())
        return;
    const Card card = StartingHand(m_game.view().cards).sorted().at(place);
    m_marked.contains(card) ? m_marked.remove(card) : m_marked.add(card);
    Announcer::say(*this, (m_marked.contains(card) ? tr("Discard %1") : tr("Keep %1")).arg(PokerNames::of(card)));
    showGame();
}

QString PokerTablePage::keyHints(const SeatView& view) const {
    if (view.table.phase == TableState::Over)
        return view.own().stack == 0 ? tr("Enter buys in again") : tr("Enter deals the next hand");
    if (view.awaitsDraw())
        return tr("1–5 mark a card, Enter draws, S stands pat");
    if (view.hasNoMoreSay())
        return tr("Enter skips to the end");
    if (view.table.owed(view.seat) > 0)
        return tr("F folds, C calls, R raises");
    return view.table.level == 0 ? tr("C checks, B bets") : tr("C checks, R raises");
}

void PokerTablePage::showGame() {
    const SeatView view = m_game.view();
    if (!view.awaitsDraw())
        m_marked = {};
    m_log->extendTo(TableWords::log(view));
    setHeading(TableWords::heading(view));
    setHints(tr("%1 · %2 · limit %3/%4 · hand %5")
                 .arg(keyHints(view), TableWords::level(m_game.setup().level), TableWords::chips(TableState::smallBet),
                      TableWords::chips(2 * TableState::smallBet), QLocale().toString(m_game.handNumber())));
    m_felt->showView(view, m_marked);
    m_buttons->showView(view, m_marked);
    m_markMenu->setEnabled(view.awaitsDraw());
    m_coach->setVisible(m_game.isCoaching());
    if (m_game.isCoaching())
        m_coach->showView(view, m_marked, m_game.advice());
}

} // namespace parlor

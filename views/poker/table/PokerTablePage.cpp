#include "views/poker/table/PokerTablePage.h"

#include "models/poker/PokerNames.h"
#include "models/poker/table/opponents/StartingHand.h"
#include "views/common/Announcer.h"
#include "views/common/HelpDialog.h"
#include "views/common/controls/Controls.h"
#include "views/poker/CardPainter.h"
#include "views/poker/table/MoveButtons.h"
#include "views/poker/table/NewTableDialog.h"
#include "views/poker/table/SharkWords.h"
#include "views/poker/table/TableWords.h"
#include "views/poker/table/felt/FeltView.h"
#include "views/poker/table/side/TableSide.h"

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
      m_side(new TableSide(game, cards)) {
    buildCommands(cards);
    auto* table = new QVBoxLayout;
    table->setSpacing(10);
    table->addWidget(m_felt, 1);
    table->addWidget(m_buttons);
    auto* body = new QHBoxLayout;
    body->addLayout(table, 1);
    body->addWidget(m_side);
    setBody(body);
    setFocusProxy(m_felt);

    connect(m_felt, &FeltView::cardChosen, this, &PokerTablePage::toggleMark);
    connect(m_buttons, &MoveButtons::moveChosen, &game.person(), &PersonInSeat::choose);
    connect(m_buttons, &MoveButtons::nextHandWanted, &game, &TableGame::dealNextHand);
    connect(m_buttons, &MoveButtons::earlyChoiceMade, this, [this](EarlyChoice choice) {
        m_game.chooseEarly(choice);
        Announcer::say(*this, keyHints(m_game.view()));
    });
    connect(m_buttons, &MoveButtons::endlessTableWanted, &game, &TableGame::returnToTable);
    connect(m_side, &TableSide::sharkNotesWanted, this, &PokerTablePage::showSharkNotes);
    connect(m_buttons, &MoveButtons::hurryWanted, &game, &TableGame::hurry);
    connect(&game, &TableGame::dealt, this, [this] {
        m_marked = {};
        m_felt->sweep();
        m_side->sweep();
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
              "card. Between hands of one kind the higher cards win. Suits never break a tie.\n\n") +
           tr("At the showdown a hand that is already beaten is not shown, unless a player is all in. The Game menu "
              "can show yours all the same, and can explain a hand step by step.\n\n") +
           tr("### Tournaments\n\n"
              "**New table** also starts a tournament. Everyone has 500 chips, the blinds and bets rise every ten "
              "hands, and whoever has no chips is out. The last player left wins. You can stop at any time and go on "
              "another day; your chips at the endless table wait for you.\n\n") +
           tr("### The Coach\n\n"
              "It shows exactly what your marked discards lead to, how often a call must win to pay, and what Expert "
              "would do in your seat, and why. Your chance is an estimate: how often you hold the best hand if nobody "
              "else folds, judged by the others' bets and draws. After a hand it names the decision that cost most on "
              "average, however the cards fell. It knows only the cards that you can see.\n\n") +
           tr("### The Shark\n\n"
              "It starts as Expert, watches how each player bets, draws and shows, and plays against their habits. It "
              "never sees a hidden card. It remembers your last hands against Sharks, and will tell you what it has "
              "noticed.\n\n") +
           tr("### Keys\n\n"
              "| Key | Does |\n|---|---|\n"
              "| F | Folds; before your turn, chooses to check or fold |\n"
              "| C | Checks or calls; before your turn, chooses to, unless the price rises |\n"
              "| R or B | Bets or raises |\n"
              "| 1 to 5 | Marks a card as a discard, or keeps it again |\n"
              "| S | Stands pat: keeps all five |\n"
              "| Enter | Draws, skips to the end of the hand, or deals the next |\n"
              "| H | Shows or hides the Coach |\n"
              "| K | Shows or hides the hand rankings |\n"
              "| E | Explains the hand, or skips the explaining |\n"
              "| N | Asks the Shark what it has noticed |\n"
              "| T | Goes back to the endless table after a tournament |\n");
}

void PokerTablePage::setSpeed(const QString& key) {
    std::size_t chosen = normalSpeed;
    for (std::size_t place = 0; place < tableSpeeds.size(); ++place)
        chosen = key == tableSpeeds[place].key ? place : chosen;
    m_speeds->actions().at(chosen)->setChecked(true);
    m_game.setPause(tableSpeeds[chosen].pause);
    m_felt->setMovementTime(tableSpeeds[chosen].movement);
}

void PokerTablePage::setPersonBadge(Badge badge) {
    m_felt->setPersonBadge(badge);
    m_side->setPersonBadge(badge);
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
    QAction* showBeaten = makeAction("showBeaten", tr("Sho&w my beaten hands"), {}, this);
    showBeaten->setCheckable(true);
    showBeaten->setChecked(m_game.showsBeatenHands());
    connect(showBeaten, &QAction::triggered, &m_game, &TableGame::setShowingBeatenHands);
    connect(&m_game, &TableGame::dealt, showBeaten,
            [this, showBeaten] { showBeaten->setChecked(m_game.showsBeatenHands()); });

    addToMenu(Menu::Game, {newTable, nullptr});
    addToMenu(Menu::Game, m_buttons->commands());
    addToMenu(Menu::Game, {m_markMenu->menuAction(), showBeaten, nullptr, m_coachSwitch});
    addToMenu(Menu::Game, m_side->commands());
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

void PokerTablePage::askForTable() {
    auto* dialog = new NewTableDialog(m_game.setup(), m_game.setup().isTournament && !m_game.result(), this);
    connect(dialog, &NewTableDialog::setupChosen, &m_game, &TableGame::openTable);
    dialog->open();
}

void PokerTablePage::showSharkNotes() {
    if (!m_notes)
        m_notes = new HelpDialog(this);
    m_notes->setHelp(TableWords::level(DrawOpponent::Shark),
                     SharkWords::notes(m_game.noticed().value_or(RivalTallies{})));
    m_notes->show();
    m_notes->raise();
    m_notes->activateWindow();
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
    switch (m_game.earlyChoice()) {
    case EarlyChoice::CheckOrFold: return tr("Chosen for your turn; F takes it back");
    case EarlyChoice::CheckOrCall: return tr("Chosen for your turn; C takes it back");
    case EarlyChoice::None: break;
    }
    if (m_game.mayChooseEarly())
        return tr("F or C chooses ahead of your turn");
    if (!view.isOnTurn())
        return tr("K shows the rankings");
    if (view.table.owed(view.seat) > 0)
        return tr("F folds, C calls, R raises");
    return view.table.level == 0 ? tr("C checks, B bets") : tr("C checks, R raises");
}

void PokerTablePage::showGame() {
    const SeatView view = m_game.view();
    if (!view.awaitsDraw())
        m_marked = {};
    const HandRecord& record = m_game.record();
    m_side->showGame(m_marked);
    if (const std::optional<TournamentResult>& result = m_game.result()) {
        setHeading(TableWords::heading(*result));
        setHints(tr("Enter starts another tournament, T goes back to the endless table"));
    } else {
        setHeading(TableWords::heading(view));
        setHints(keyHints(view) + " · " + TableWords::stakes(record));
    }
    m_felt->showView(view, m_marked, record.tournament.value_or(TournamentSoFar{}).out);
    m_buttons->showGame(m_game, m_marked);
    m_markMenu->setEnabled(view.awaitsDraw());
}

} // namespace parlor

#include "views/records/RecordsPage.h"

#include "views/common/controls/Controls.h"
#include "views/records/players/PlayersPanel.h"
#include "views/records/story/BestsTable.h"
#include "views/records/story/RivalryPanel.h"
#include "views/records/story/StoryCardView.h"

#include <QEvent>
#include <QGridLayout>
#include <QStackedWidget>
#include <QTabBar>

namespace parlor {

namespace {

QTabBar* makeRecordTabs(const QString& name, const QString& accessibleName) {
    auto* tabs = new QTabBar;
    tabs->setObjectName(name);
    tabs->setAccessibleName(accessibleName);
    tabs->setExpanding(false);
    tabs->setUsesScrollButtons(false);
    return tabs;
}

} // namespace

RecordsPage::RecordsPage(Records& records, Family family, QList<GameStory> games, QWidget* parent)
    : Page(parent),
      m_records(records),
      m_family(std::move(family)),
      m_games(std::move(games)),
      m_views(makeRecordTabs("recordViews", tr("Records"))),
      m_viewStack(new QStackedWidget),
      m_bests(new BestsTable("bests", tr("Win twice in a row, or guess a number, and your first best appears here."))),
      m_rivalry(new RivalryPanel(records)),
      m_tabs(makeRecordTabs("recordTabs", tr("Games"))),
      m_stack(new QStackedWidget),
      m_players(new PlayersPanel(records, [this] { return PlayerName{m_family.playing().name}; })) {
    auto* bests = new Panel(tr("Personal bests"));
    bests->body()->addWidget(m_bests, 1);
    addView("showGames", tr("Games"), buildCards());
    addView("showBests", tr("Bests"), bests);
    addView("showRivals", tr("Family"), m_rivalry);
    addView("showTables", tr("Tables"), buildTables());
    addView("showPlayers", tr("Players"), m_players);
    addHeaderWidget(m_views);
    addToMenu(Menu::Edit, m_players->commands());
    auto* body = new QVBoxLayout;
    body->addWidget(m_viewStack);
    setBody(body);
    setFocusProxy(m_views);

    for (const QTabBar* tabs : {m_views, m_tabs}) {
        connect(tabs, &QTabBar::currentChanged, this, [this] {
            refresh();
            emit moved({view(), m_tabs->currentIndex()});
        });
    }
    connect(&records, &Records::gameAdded, this, &RecordsPage::refresh);
    connect(&records, &Records::playersChanged, this, &RecordsPage::refresh);
    connect(&records, &Records::repliesChanged, this, &RecordsPage::refresh);
    connect(m_players, &PlayersPanel::personChosen, this, &RecordsPage::personChosen);
    connect(m_players, &PlayersPanel::editWanted, this, &RecordsPage::editWanted);
    connect(m_players, &PlayersPanel::commandEnded, this, &Page::showError);
    // A command from the menu first shows whom it is about.
    connect(m_players, &PlayersPanel::commandChosen, this,
            [this] { m_views->setCurrentIndex(static_cast<int>(View::Players)); });
}

void RecordsPage::addTab(const QString& title, const RecordsTab& contents, bool involvesBetting) {
    auto* tab = new QWidget;
    auto* layout = new QVBoxLayout(tab);
    layout->setContentsMargins({});
    layout->setSpacing(Panel::spacing);
    if (contents.chart)
        layout->addWidget(contents.chart, 1);
    for (RecordsPanel* panel : contents.panels) {
        layout->addWidget(panel, 1);
        panel->offerExport(*this);
    }
    m_stack->addWidget(tab);
    m_tabs->setTabData(m_tabs->addTab(title), involvesBetting);
}

void RecordsPage::goTo(Place place) {
    m_tabs->setCurrentIndex(place.table);
    m_views->setCurrentIndex(static_cast<int>(place.view));
}

void RecordsPage::refresh() {
    if (!isVisible())
        return;
    const Person player = m_family.playing();
    const PlayerName name{player.name};
    QList<GameStory> games = m_games;
    games.removeIf([&player](const GameStory& game) { return game.involvesBetting && player.hidesBetting; });
    setHeading(view() >= View::Tables            ? tr("Everyone's records")
               : name == PlayerName::anonymous() ? tr("Your records")
                                                 : tr("%1's records").arg(name.shown()));
    setHints(view() == View::Tables ? tr("A column's title sorts by it") : tr("← → show more · F4 changes the player"));
    m_viewStack->setCurrentIndex(m_views->currentIndex());
    switch (view()) {
    case View::Games: showCards(player); break;
    case View::Bests: m_bests->setColumns({{name.shown(), stories::bestsOf(m_records, name, games)}}); break;
    case View::Rivals: m_rivalry->compare(player, m_family.people(), games); break;
    case View::Tables: showTables(player); break;
    case View::Players: m_players->refresh(); break;
    }
}

QString RecordsPage::helpText() const {
    return tr("## Records\n\n"
              "This page tells the story of whoever is playing, whom you choose at the top of the side list.\n\n"
              "- **Games** has a card for each game, with a chart of your latest 50.\n"
              "- **Bests** lists your personal bests. A streak counts wins in a row; a loss or a tie ends it. A "
              "score made with a hint or the Coach sets no best.\n"
              "- **Family** puts you beside another player.\n"
              "- **Tables** holds everyone's results, and saves them for a spreadsheet. Under Players you can reset "
              "a player's results or delete them. Their opponents keep their own results.\n\n"
              "### Keys\n\n"
              "| Key | Does |\n|---|---|\n"
              "| ← → | Choose what to see |\n"
              "| Tab | Goes to the next chart or table |\n"
              "| Enter | Opens the selected game for review |\n"
              "| F2 | Changes the selected player's name and badge |\n"
              "| Space | Sorts a table by the column that has the focus |\n");
}

bool RecordsPage::event(QEvent* event) {
    // A second running copy may have added results since.
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate)
        refresh();
    return Page::event(event);
}

void RecordsPage::addView(const QString& name, const QString& title, QWidget* view) {
    QAction* action = makeAction(name, title, {}, this);
    connect(action, &QAction::triggered, this,
            [this, place = m_views->addTab(title)] { m_views->setCurrentIndex(place); });
    m_viewStack->addWidget(view);
    addToMenu(Menu::View, {action});
}

QWidget* RecordsPage::buildCards() {
    auto* cards = new QWidget;
    auto* grid = new QGridLayout(cards);
    grid->setContentsMargins({});
    grid->setSpacing(Panel::spacing);
    for (const GameStory& game : std::as_const(m_games)) {
        if (!game.card)
            continue;
        auto* card = m_cards[game.page] = new StoryCardView(game);
        card->setParent(cards);
        connect(card, &StoryCardView::playWanted, this, [this, page = game.page] { emit pageWanted(page); });
    }
    return cards;
}

QWidget* RecordsPage::buildTables() {
    m_tabs->setElideMode(Qt::ElideRight);
    m_tabs->setFont(scaledFont(font(), 0.9));
    auto* tables = new QWidget;
    auto* layout = new QVBoxLayout(tables);
    layout->setContentsMargins({});
    layout->addWidget(m_tabs);
    layout->addWidget(m_stack, 1);
    return tables;
}

RecordsPage::View RecordsPage::view() const {
    return static_cast<View>(m_views->currentIndex());
}

void RecordsPage::showCards(const Person& player) {
    auto* grid = static_cast<QGridLayout*>(m_viewStack->currentWidget()->layout());
    int place = 0;
    for (const GameStory& game : std::as_const(m_games)) {
        StoryCardView* card = m_cards.value(game.page);
        if (!game.card)
            continue;
        grid->removeWidget(card);
        card->setHidden(game.involvesBetting && player.hidesBetting);
        if (card->isHidden())
            continue;
        card->setCard(game.card(m_records, {player.name}));
        grid->addWidget(card, place / 2, place % 2);
        ++place;
    }
}

void RecordsPage::showTables(const Person& player) {
    for (int place = 0; place < m_tabs->count(); ++place) {
        const bool hidden = player.hidesBetting && m_tabs->tabData(place).toBool();
        if (hidden && m_tabs->currentIndex() == place)
            m_tabs->setCurrentIndex(0);
        if (hidden == m_tabs->isTabVisible(place))
            m_tabs->setTabVisible(place, !hidden);
    }
    m_stack->setCurrentIndex(m_tabs->currentIndex());
    for (RecordsPanel* panel : m_stack->currentWidget()->findChildren<RecordsPanel*>())
        panel->refresh();
}

} // namespace parlor

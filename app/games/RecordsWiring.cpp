#include "app/games/RecordsWiring.h"

#include "app/window/PlayerMenu.h"

namespace parlor {

QList<PageEntry> RecordsWiring::pages() {
    return {{"records", PageEntry::Section::Study, tr("Records"), [this](QWidget&) { return createPage(); }}};
}

Page* RecordsWiring::createPage() {
    auto* page = new RecordsPage(
        records(), {[this] { return profile().player(); }, [this] { return profile().people(); }}, storiesOf(m_games));
    QList<RecordsTabEntry> tabs;
    for (const auto& game : m_games)
        tabs += game->recordsTabs();
    std::ranges::stable_sort(tabs, {}, &RecordsTabEntry::involvesBetting);
    for (const RecordsTabEntry& tab : std::as_const(tabs))
        page->addTab(tab.title, tab.create(*page), tab.involvesBetting);
    page->goTo(m_place);

    connect(page, &RecordsPage::moved, this, [this](RecordsPage::Place place) { m_place = place; });
    connect(page, &RecordsPage::pageWanted, this, &Wiring::pageWanted);
    // Queued, since the page does not outlast the player.
    connect(page, &RecordsPage::personChosen, &profile(), &Profile::setPerson, Qt::QueuedConnection);
    connect(page, &RecordsPage::editWanted, this,
            [this, page](const PlayerName& player) { PlayerMenu::askToEdit(profile(), player, *page->window()); });
    connect(&profile(), &Profile::personChanged, page, &RecordsPage::refresh);
    return page;
}

} // namespace parlor

#include "app/games/RecordsWiring.h"

#include "views/records/RecordsPage.h"

namespace parlor {

QList<PageEntry> RecordsWiring::pages() {
    return {{"records", PageEntry::Section::Study, tr("Records"), [this](QWidget&) { return createPage(); }}};
}

Page* RecordsWiring::createPage() {
    auto* page = new RecordsPage(records(), [this] { return profile().person(); });
    QList<RecordsTabEntry> tabs;
    for (const auto& game : m_games)
        tabs += game->recordsTabs();
    for (const RecordsTabEntry& tab : std::as_const(tabs)) {
        if (!tab.involvesBetting)
            page->addTab(tab.title, tab.create(*page));
    }
    for (const RecordsTabEntry& tab : std::as_const(tabs)) {
        if (!tab.involvesBetting)
            continue;
        const auto follow = [this, page, place = page->addTab(tab.title, tab.create(*page))] {
            page->setTabHidden(place, profile().hidesBetting());
        };
        connect(&profile(), &Profile::hidesBettingChanged, page, follow);
        follow();
    }
    connect(page, &RecordsPage::personChosen, &profile(), &Profile::setPerson);
    connect(&profile(), &Profile::personChanged, page, &RecordsPage::refresh);
    return page;
}

} // namespace parlor

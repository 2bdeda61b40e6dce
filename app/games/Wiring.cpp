#include "app/games/Wiring.h"

namespace parlor {

QList<PageEntry> pagesOf(const Wirings& wirings) {
    QList<PageEntry> pages;
    for (const auto section : {PageEntry::Section::Play, PageEntry::Section::Study}) {
        for (const auto& wiring : wirings)
            std::ranges::copy_if(wiring->pages(), std::back_inserter(pages),
                                 [section](const PageEntry& page) { return page.section == section; });
    }
    return pages;
}

QList<GameStory> storiesOf(const Wirings& wirings) {
    QList<GameStory> games;
    for (const auto& wiring : wirings)
        games += wiring->stories();
    return games;
}

} // namespace parlor

#include "app/games/PokerTableWiring.h"

#include "app/Profile.h"
#include "app/games/PokerStudyWiring.h"
#include "models/poker/table/PastHands.h"
#include "views/poker/table/PokerTablePage.h"

namespace parlor {

Page* PokerTableWiring::createPage(const QString& /*key*/) {
    QSettings& settings = profile().settings();
    const QString savedText = settings.value("table/hand").toString();
    const std::optional<HandRecord> saved = HandRecord::fromText(savedText);
    auto* game = new TableGame(profile().nextSeed(), saved, this);
    auto* page = new PokerTablePage(*game, m_studyPages.cardPainter());
    page->setSpeed(settings.value("table/speed").toString());
    page->setCoachShown(settings.value("table/coach").toBool());
    if (!saved && !savedText.isEmpty()) {
        settings.setValue("table/unreadableHand", savedText);
        page->showError(tr("The saved table could not be read, so this is a new one. Your records are unchanged."));
    }

    const auto save = [&settings, game] { settings.setValue("table/hand", game->record().toText()); };
    save();
    connect(game, &TableGame::changed, this, save);
    connect(game, &TableGame::handEnded, this, [this](const HandRecord& record, int chips) {
        profile().records().add(pastHands::toGameRecord(profile().person(), record, chips));
    });
    connect(page, &PokerTablePage::speedChosen, this,
            [&settings](const QString& speed) { settings.setValue("table/speed", speed); });
    connect(page, &PokerTablePage::coachSwitched, this,
            [&settings](bool shown) { settings.setValue("table/coach", shown); });
    return page;
}

} // namespace parlor

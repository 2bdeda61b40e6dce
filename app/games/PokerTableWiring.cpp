#include "app/games/PokerTableWiring.h"

#include "app/games/GameSounds.h"
#include "app/games/PokerCards.h"
#include "app/games/TableSounds.h"
#include "views/poker/table/PastHandsTab.h"
#include "views/poker/table/PastTournaments.h"
#include "views/poker/table/PokerTablePage.h"
#include "views/poker/table/TableStory.h"
#include "views/records/RecordsPanel.h"

namespace parlor {

namespace {

const Setting<QString> tableSpeedSetting{"table/speed"};
constexpr Setting<bool> tableCoachSetting{"table/coach"};

} // namespace

QList<PageEntry> PokerTableWiring::pages() {
    return {{"table", PageEntry::Section::Play, tr("Five-card draw"),
             [this](QWidget& window) { return createPage(window); }, true}};
}

QList<GameStory> PokerTableWiring::stories() {
    return {TableStory::story()};
}

QList<RecordsTabEntry> PokerTableWiring::recordsTabs() {
    const auto create = [this](Page& page) {
        const auto* tab = new PastHandsTab(page, records(), [this] { return profile().person(); });
        return RecordsTab{{tab->list()}, tab->chart()};
    };
    const auto createTournaments = [this](Page& /*page*/) {
        return RecordsTab{{PastTournaments::panel(records(), [this] { return profile().person(); })}};
    };
    return {{tr("Poker"), create, true}, {tr("Tournaments"), createTournaments, true}};
}

void PokerTableWiring::createGame() {
    const auto saved = m_stored.load();
    if (!saved)
        emit failed(tr("The saved table could not be read, so this is a new one. Your records are unchanged."));
    const std::optional<SavedTable> table = saved ? *saved : std::nullopt;
    TableGame* game = &m_game.emplace(profile().nextSeed(), table ? std::optional(table->hand) : std::nullopt,
                                      table ? table->waiting : std::nullopt,
                                      [this] { return pastHands::amongSharks(profile().person(), records()); });
    game->setCoaching(settings().get(tableCoachSetting));
    connect(game, &TableGame::coachingChanged, this, [this](bool isOn) { settings().set(tableCoachSetting, isOn); });
    const auto save = [this] { m_stored.save(m_game->saved(), Progress::UnderWay); };
    save();
    connect(game, &TableGame::changed, this, save);
    connect(game, &TableGame::handEnded, this, [this](const HandRecord& record, int chips) {
        m_stored.record(pastHands::toGameRecord(profile().person(), record, chips), QString::number(record.seed));
    });
    connect(game, &TableGame::tournamentEnded, this, [this](const HandRecord& last, const TournamentResult& result) {
        records().add(tournament::toGameRecord(profile().person(), last, result));
    });
}

Page* PokerTableWiring::createPage(QWidget& window) {
    if (!m_game)
        createGame();
    auto* page = new PokerTablePage(*m_game, cardPainterOf(window, settings()));
    addTableSounds(*page, *m_game);
    const auto showBadge = [this, page] { page->setPersonBadge(profile().player().badge); };
    showBadge();
    connect(&profile(), &Profile::personChanged, page, showBadge);
    cheerResults(*page, records(), tournament::recordKind);
    page->setSpeed(settings().get(tableSpeedSetting));
    connect(page, &PokerTablePage::speedChosen, this,
            [this](const QString& speed) { settings().set(tableSpeedSetting, speed); });
    return page;
}

} // namespace parlor

#include "app/games/Connect4Wiring.h"

#include "app/Profile.h"
#include "views/connect4/Connect4Page.h"

namespace parlor {

namespace {

constexpr const char* connect4ChoiceGroup = "connect4/setup";
constexpr const char* connect4GameGroup = "connect4/game";

} // namespace

Connect4Wiring::Connect4Wiring(Profile& profile) : Wiring(profile) {
    connect(&profile.records(), &Records::playerRenamed, this, &Connect4Wiring::renamePlayer);
}

Page* Connect4Wiring::createPage(const QString& /*key*/) {
    Records& records = profile().records();
    m_game = new Connect4Game(profile().nextSeed(), this);
    m_page = new Connect4Page(*m_game, *new GameAnalysis(*m_game, m_game));
    connect(m_game, &Connect4Game::started, this, &Connect4Wiring::readRecords);
    resumeOrStart();

    connect(m_game, &Connect4Game::changed, this, &Connect4Wiring::saveGame);
    connect(m_game, &Connect4Game::finished, &records, &Records::add);
    connect(&records, &Records::changed, this, &Connect4Wiring::readRecords);
    connect(m_page, &Connect4Page::newGameWanted, this, [this] { m_page->askForSetup(lastChoice()); });
    connect(m_page, &Connect4Page::setupChosen, this, [this](const Connect4Setup& setup) {
        profile().writeGroup(connect4ChoiceGroup, setup.toMap());
        m_game->start(setup);
    });
    return m_page;
}

void Connect4Wiring::review(const GameRecord& record) {
    emit pageWanted("connect4");
    if (const Result<SavedConnect4Game> stored = SavedConnect4Game::fromRecord(record))
        m_page->offerGame(*stored);
    else
        m_page->showError(tr("This game cannot be opened. %1").arg(stored.error()));
}

Connect4Setup Connect4Wiring::lastChoice() const {
    if (const auto stored = Connect4Setup::fromMap(profile().readGroup(connect4ChoiceGroup)))
        return *stored;
    Connect4Setup first;
    first.seats.front().name = profile().person().name;
    return first.check() ? first : Connect4Setup();
}

void Connect4Wiring::renamePlayer(const QString& oldName, const QString& newName) {
    // The stored game follows too, since the page may not have been opened yet.
    for (const char* group : {connect4ChoiceGroup, connect4GameGroup}) {
        QVariantMap stored = profile().readGroup(group);
        if (Result<Connect4Setup> setup = Connect4Setup::fromMap(stored)) {
            stored.insert(setup->renamed(oldName, newName).toMap());
            profile().writeGroup(group, stored);
        }
    }
    if (m_game)
        m_game->renamePlayer(oldName, newName);
}

void Connect4Wiring::resumeOrStart() {
    const QVariantMap stored = profile().readGroup(connect4GameGroup);
    const Result<SavedConnect4Game> saved = SavedConnect4Game::fromMap(stored);
    m_game->load(saved ? *saved : SavedConnect4Game(lastChoice()));
    if (!saved && !stored.isEmpty())
        m_page->showError(tr("The unfinished game could not be restored. %1").arg(saved.error()));
}

void Connect4Wiring::saveGame() {
    profile().writeGroup(connect4GameGroup, m_game->isFinished() ? QVariantMap() : m_game->save().toMap());
}

void Connect4Wiring::readRecords() {
    m_game->updateRecords([this](const PlayerName& player) {
        return profile().records().standing(player, Connect4Game::recordKey, m_game->setup().variant());
    });
}

} // namespace parlor

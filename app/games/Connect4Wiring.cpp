#include "app/games/Connect4Wiring.h"

#include "views/common/sound/Cues.h"
#include "views/connect4/Connect4Page.h"
#include "views/connect4/Connect4Records.h"
#include "views/connect4/puzzles/PuzzlesPage.h"

namespace parlor {

namespace {

void saveGame(StoredState<SavedConnect4Game>& stored, const SavedConnect4Game& game) {
    if (game.line.state().isOver())
        stored.clear();
    else
        stored.save(game, game.line.length() > 0 ? Progress::UnderWay : Progress::AtRest);
}

void renameSeats(StoredState<Connect4Setup>& storedChoice, StoredState<SavedConnect4Game>& storedGame,
                 const QString& oldName, const QString& newName) {
    if (const std::optional<Connect4Setup> choice = storedChoice.loadIfSound())
        storedChoice.save(choice->renamed(oldName, newName));
    if (std::optional<SavedConnect4Game> game = storedGame.loadIfSound()) {
        game->setup = game->setup.renamed(oldName, newName);
        saveGame(storedGame, *game);
    }
}

void addSounds(QWidget& page, const Connect4Game& game) {
    QObject::connect(&game, &Connect4Game::finished, &page, [&page, &game] {
        if (game.wasLostToComputer())
            playSound(page, Sound::Loss);
        else if (game.humanCount() > 0 && game.state().winner())
            celebrate(page);
    });
}

} // namespace

Connect4Wiring::Connect4Wiring(Profile& profile) : Wiring(profile) {
    connect(&records(), &Records::playerRenamed, this, &Connect4Wiring::renamePlayer);
    connect(&records(), &Records::playerRemoved, this, [this](const PlayerName& player) {
        if (player.isComputer)
            return;
        trainer().forget(player.name);
        changeLadder([&player](LadderProgress& progress) { progress.forget(player.name); });
    });
}

QList<PageEntry> Connect4Wiring::pages() {
    return {{"connect4", PageEntry::Section::Play, tr("Connect Four"), [this](QWidget&) { return createPage(); }},
            {"puzzles", PageEntry::Section::Study, tr("Puzzles"), [this](QWidget&) { return createPuzzlesPage(); }}};
}

QList<GameStory> Connect4Wiring::stories() {
    return {Connect4Records::story()};
}

QList<RecordsTabEntry> Connect4Wiring::recordsTabs() {
    return {{tr("Connect Four"), [this](Page&) {
                 return Connect4Records::tab(records(), [this](const GameRecord& record) { review(record); });
             }}};
}

void Connect4Wiring::createModels() {
    Connect4Game* game = &m_game.emplace(profile().nextSeed());
    m_analysis.emplace(*game);
    m_review.emplace(*game, *m_analysis);
    connect(&*m_review, &GameReview::failed, this, &Wiring::failed);
    connect(&*m_review, &GameReview::lessonFound, this, &Connect4Wiring::keepAsPuzzle);
    connect(game, &Connect4Game::failed, this, &Wiring::failed);
    connect(&*m_analysis, &GameAnalysis::failed, this, &Wiring::failed);
    connect(game, &Connect4Game::started, this, &Connect4Wiring::readRecords);
    const auto saved = m_storedGame.load();
    game->load(saved && *saved ? **saved : SavedConnect4Game(lastChoice()));
    if (!saved)
        emit failed(tr("The unfinished game could not be restored. %1").arg(saved.error()));

    const auto save = [this] { saveGame(m_storedGame, m_game->save()); };
    connect(game, &Connect4Game::turnChanged, this, save);
    connect(game, &Connect4Game::playersChanged, this, save);
    connect(game, &Connect4Game::helped, this, save);
    connect(game, &Connect4Game::finished, this, [this](const GameRecord& record) {
        m_storedGame.clear();
        m_storedGame.record(record, record.detail);
        countLadderWin();
    });
    connect(&records(), &Records::playersChanged, this, &Connect4Wiring::readRecords);
    connect(&records(), &Records::gameAdded, this, [this](RecordKind kind) {
        if (kind == Connect4Game::recordKind)
            readRecords();
    });
}

Page* Connect4Wiring::createPage() {
    if (!m_game)
        createModels();
    m_page = new Connect4Page(*m_game, *m_analysis, *m_review);
    addSounds(*m_page, *m_game);
    connect(m_page, &Connect4Page::newGameWanted, this,
            [this] { m_page->askForSetup(lastChoice(), profile().people()); });
    connect(m_page, &Connect4Page::ladderWanted, this, &Connect4Wiring::showLadder);
    connect(m_page, &Connect4Page::setupChosen, this, [this](const Connect4Setup& setup) {
        m_storedChoice.save(setup);
        m_game->start(setup);
    });
    return m_page;
}

Page* Connect4Wiring::createPuzzlesPage() {
    auto* page = new PuzzlesPage(trainer());
    connect(&trainer().play(), &PuzzlePlay::solved, page, [page] { celebrate(*page); });
    return page;
}

PuzzleTrainer& Connect4Wiring::trainer() {
    if (m_trainer)
        return *m_trainer;
    const auto stored = m_storedPuzzles.load();
    m_trainer.emplace(stored && *stored ? **stored : PuzzleProgress(), profile().person().name, profile().nextSeed());
    connect(&*m_trainer, &PuzzleTrainer::progressChanged, this,
            [this] { m_storedPuzzles.save(m_trainer->progress()); });
    connect(&*m_trainer, &PuzzleTrainer::failed, this, &Wiring::failed);
    if (!stored)
        emit failed(tr("Your progress in the puzzles could not be restored. %1").arg(stored.error()));
    return *m_trainer;
}

void Connect4Wiring::keepAsPuzzle(int ply) {
    const Mistake& mistake = *m_analysis->mistake(ply);
    if (const std::optional<Puzzle> puzzle = Puzzle::fromMistake(m_game->line().upTo(ply), mistake))
        trainer().addMistake(m_game->player(mistake.side).name().name, *puzzle);
}

void Connect4Wiring::showLadder() {
    m_page->askForRung(setupOnRung(lastChoice(), 1, profile().person().name), ladder());
}

void Connect4Wiring::countLadderWin() {
    const std::optional<LadderWin> win = LadderWin::in(m_game->save());
    if (!win)
        return;
    changeLadder([&win](LadderProgress& progress) { progress.count(*win); });
    if (win->next)
        m_storedChoice.save(*win->next);
}

void Connect4Wiring::changeLadder(const std::function<void(LadderProgress&)>& change) {
    LadderProgress progress = ladder();
    change(progress);
    m_storedLadder.save(progress);
}

/// Read afresh each time, as another running copy may have changed it.
LadderProgress Connect4Wiring::ladder() {
    const auto stored = m_storedLadder.load();
    if (!stored)
        emit failed(tr("Your place on the ladder could not be restored. %1").arg(stored.error()));
    return stored && *stored ? **stored : LadderProgress();
}

void Connect4Wiring::review(const GameRecord& record) {
    emit pageWanted("connect4");
    if (const Result<SavedConnect4Game> stored = SavedConnect4Game::fromRecord(record))
        m_page->offerGame(*stored);
    else
        emit failed(tr("This game cannot be opened. %1").arg(stored.error()));
}

Connect4Setup Connect4Wiring::lastChoice() {
    Connect4Setup first;
    first.seats.front().name = profile().person().name;
    return m_storedChoice.loadIfSound().value_or(first.check() ? first : Connect4Setup());
}

void Connect4Wiring::renamePlayer(const QString& oldName, const QString& newName) {
    trainer().rename(oldName, newName);
    changeLadder([&](LadderProgress& progress) { progress.rename(oldName, newName); });
    trainer().setPerson(person().name);
    renameSeats(m_storedChoice, m_storedGame, oldName, newName);
    if (m_game)
        m_game->renamePlayer(oldName, newName);
    for (const Person& other : profile().people()) {
        if (person().isSameAs({other.name}))
            continue;
        StoredState<Connect4Setup> choice(records(), choiceName, {other.name});
        StoredState<SavedConnect4Game> game(records(), gameName, {other.name});
        renameSeats(choice, game, oldName, newName);
    }
}

void Connect4Wiring::readRecords() {
    m_game->updateRecords([this](const PlayerName& player) {
        return records().standing(player, Connect4Game::recordKind, m_game->setup().variant());
    });
}

} // namespace parlor

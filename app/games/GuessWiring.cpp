#include "app/games/GuessWiring.h"

#include "app/games/GameSounds.h"
#include "models/guess/NumberInput.h"
#include "views/common/sound/Cues.h"
#include "views/guess/GuessPage.h"
#include "views/guess/GuessRecords.h"

namespace parlor {

QList<PageEntry> GuessWiring::pages() {
    return {{"guess", PageEntry::Section::Play, tr("Guess the number"), [this](QWidget&) { return createPage(); }}};
}

QList<GameStory> GuessWiring::stories() {
    return {GuessRecords::story()};
}

QList<RecordsTabEntry> GuessWiring::recordsTabs() {
    return {{tr("Guess the number"), [this](Page&) { return GuessRecords::tab(records()); }}};
}

Page* GuessWiring::createPage() {
    auto* page = new GuessPage(game());
    connect(&game(), &GuessGame::roundChanged, page,
            whenRisen([this] { return game().round().turnCount(); }, [page] { playSound(*page, Sound::Reply); }));
    connect(&game(), &GuessGame::secretFound, page, [page] { celebrate(*page); });
    return page;
}

GuessGame& GuessWiring::game() {
    if (m_game)
        return *m_game;
    GuessGame* game = &m_game.emplace(profile().nextSeed());
    if (const std::optional<SavedGuessGame> saved = m_stored.loadIfSound())
        game->restore(*saved);
    const auto save = [this] {
        const SavedGuessGame saved = m_game->save();
        m_stored.save(saved, saved.turns.isEmpty() ? Progress::AtRest : Progress::UnderWay);
    };
    connect(game, &GuessGame::roundChanged, this, save);
    connect(game, &GuessGame::secretFound, this, [this, save](NumberRange range, int guesses) {
        const PlayerResult result{profile().person(), Outcome::Unranked, static_cast<double>(guesses)};
        save();
        m_stored.record({GuessGame::recordKind, rangeKey(range), {result}, {}}, QString::number(m_game->save().secret));
    });
    return *game;
}

} // namespace parlor

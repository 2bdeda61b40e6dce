#include "app/games/WorldRounds.h"

#include "app/games/GameSounds.h"
#include "models/questions/document/LiveRound.h"
#include "models/questions/world/play/QuestionsMode.h"

namespace parlor {

WorldRound& WorldRounds::world() {
    if (m_world)
        return *m_world;
    m_storedWorld.setOwner(m_profile.person());
    WorldRound* round = &m_world.emplace(m_memory, m_storedWorld.loadIfSound().value_or(SavedWorldRound()));
    const auto save = [this, round] {
        const SavedWorldRound saved = round->saved();
        m_storedWorld.save(saved, saved.turns.isEmpty() ? Progress::AtRest : Progress::UnderWay);
    };
    QObject::connect(round, &WorldRound::turnChanged, round, save);
    QObject::connect(round, &WorldRound::turnChanged, round,
                     whenRisen([round] { return std::ssize(round->game().turns()); }, m_replied));
    QObject::connect(round, &WorldRound::finished, round, [this, round, save](const QString& object, bool personWon) {
        const PlayerResult result{m_profile.person(), personWon ? Outcome::Win : Outcome::Loss,
                                  static_cast<double>(round->game().turnsPlayed())};
        save();
        m_storedWorld.record({LiveRound::recordKind, recordVariantOf(QuestionsMode::World), {result}, object}, object);
    });
    return *round;
}

YouGuessRound& WorldRounds::youGuess() {
    if (m_youGuess)
        return *m_youGuess;
    m_storedYouGuess.setOwner(m_profile.person());
    YouGuessRound* round = &m_youGuess.emplace([this] { return m_profile.nextSeed(); },
                                               m_storedYouGuess.loadIfSound().value_or(SavedYouGuess()));
    const auto save = [this, round] {
        const SavedYouGuess saved = round->saved();
        m_storedYouGuess.save(saved, saved.secret.isEmpty() ? Progress::AtRest : Progress::UnderWay);
    };
    QObject::connect(round, &YouGuessRound::turnChanged, round, save);
    QObject::connect(round, &YouGuessRound::turnChanged, round,
                     whenRisen([round] { return std::ssize(round->game().turns()); }, m_replied));
    QObject::connect(round, &YouGuessRound::finished, round, [this, round, save] {
        const YouGuessGame& game = round->game();
        const PlayerResult result{m_profile.person(),
                                  game.stage() == YouGuessGame::Stage::Found ? Outcome::Win : Outcome::Loss,
                                  static_cast<double>(game.turns().size())};
        const QString secret = game.world().keyOf(game.secret());
        save();
        m_storedYouGuess.record(
            {LiveRound::recordKind, recordVariantOf(QuestionsMode::YouGuess), {result}, secret, game.wasHelped()},
            secret);
    });
    return *round;
}

void WorldRounds::leavePlayer() {
    m_world.reset();
    m_youGuess.reset();
}

} // namespace parlor

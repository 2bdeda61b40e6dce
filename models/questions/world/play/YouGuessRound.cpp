#include "models/questions/world/play/YouGuessRound.h"

#include "models/questions/world/play/SavedTurns.h"

namespace parlor {

QVariantMap SavedYouGuess::toMap() const {
    return {{"kind", rules.kind}, {"tier", rules.lastTier}, {"seed", QString::number(seed)},
            {"secret", secret},   {"turns", turns},         {"helped", wasHelped}};
}

Result<SavedYouGuess> SavedYouGuess::fromMap(const QVariantMap& map) {
    return SavedYouGuess{{map["kind"].toString(), map["tier"].toInt()},
                         map["seed"].toULongLong(),
                         map["secret"].toString(),
                         map["turns"].toStringList(),
                         map["helped"].toBool()};
}

YouGuessRound::YouGuessRound(std::function<std::uint64_t()> nextSeed, const SavedYouGuess& saved)
    : m_nextSeed(std::move(nextSeed)),
      m_game(shippedWorld(), saved.rules, saved.secret.isEmpty() ? m_nextSeed() : saved.seed,
             shippedWorld()->topicOf(saved.secret)) {
    if (m_game.world().keyOf(m_game.secret()) != saved.secret)
        return;
    if (saved.wasHelped)
        m_game.takeHint();
    for (const RoundTurn& turn : turnsOfText(m_game.world(), saved.turns))
        m_game.play(turn.node);
}

SavedYouGuess YouGuessRound::saved() const {
    if (m_game.stage() != YouGuessGame::Stage::Asking || (m_game.turns().empty() && !m_game.wasHelped()))
        return {m_game.rules(), 0, {}, {}, false};
    const World& world = m_game.world();
    return {m_game.rules(), m_game.seed(), world.keyOf(m_game.secret()), turnsAsText(world, m_game.turns()),
            m_game.wasHelped()};
}

void YouGuessRound::start(const YouGuessRules& rules) {
    m_game = YouGuessGame(shippedWorld(), rules, m_nextSeed());
    m_showsHint = false;
    emit turnChanged();
}

void YouGuessRound::play(NodeId topic) {
    m_showsHint = false;
    step([&] { m_game.play(topic); });
}

void YouGuessRound::takeHint() {
    m_showsHint = true;
    step([this] { m_game.takeHint(); });
}

void YouGuessRound::giveUp() {
    step([this] { m_game.giveUp(); });
}

void YouGuessRound::step(const std::function<void()>& move) {
    if (m_game.stage() != YouGuessGame::Stage::Asking)
        return;
    move();
    if (m_game.stage() != YouGuessGame::Stage::Asking)
        emit finished();
    emit turnChanged();
}

} // namespace parlor

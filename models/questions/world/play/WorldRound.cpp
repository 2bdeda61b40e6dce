#include "models/questions/world/play/WorldRound.h"

#include "models/questions/world/play/SavedTurns.h"

#include <algorithm>

namespace parlor {

Result<SavedWorldRound> SavedWorldRound::fromMap(const QVariantMap& map) {
    return SavedWorldRound{map["turns"].toStringList().mid(0, RoundRules::maxTurns),
                           std::clamp(map["turnLimit"].toInt(), RoundRules::fairTurns, RoundRules::maxTurns)};
}

WorldRound::WorldRound(WorldMemory& memory, const SavedWorldRound& unfinished)
    : m_memory(memory), m_game(resumed(memory.knowledge(), unfinished)), m_hunch(m_game.hunch()) {}

SavedWorldRound WorldRound::saved() const {
    const std::span turns = std::span(m_game.turns()).first(m_isOver ? 0 : m_game.turnsPlayed());
    return {turnsAsText(m_game.world(), turns), turns.empty() ? RoundRules::fairTurns : m_game.rules().turnLimit};
}

void WorldRound::start() {
    if (m_game.personHasWon())
        finish();
    m_game = WorldGame(m_memory.knowledge());
    m_hunch = m_game.hunch();
    m_isOver = false;
    emit started();
    emit turnChanged();
}

void WorldRound::reply(Reply reply) {
    if (m_game.accepts(reply))
        play([&] { m_game.reply(reply); });
}

void WorldRound::back() {
    if (canGoBack())
        play([this] { m_game.back(); });
}

void WorldRound::goOn() {
    if (!m_isOver)
        play([this] { m_game.goOn(); });
}

Status WorldRound::name(const QString& text, WorldLanguage language) {
    Status named = Success{};
    play([&] { named = m_game.name(text, language); });
    return named;
}

void WorldRound::insist() {
    play([this] { m_game.insist(); });
}

WorldGame WorldRound::resumed(World world, const SavedWorldRound& unfinished) {
    std::vector<RoundTurn> turns = turnsOfText(world, unfinished.turns);
    return WorldGame(std::move(world), unfinished.turnLimit, std::move(turns));
}

void WorldRound::play(const std::function<void()>& move) {
    const WorldGame::Stage before = m_game.stage();
    move();
    m_hunch = m_game.hunch();
    if (m_game.stage() == WorldGame::Stage::Learned && before != m_game.stage())
        m_memory.add(m_game.lesson());
    if (m_game.hasEnded())
        finish();
    emit turnChanged();
}

void WorldRound::finish() {
    if (std::exchange(m_isOver, true))
        return;
    m_memory.remember(m_game.review().toRemember);
    emit finished(m_game.object(), m_game.personHasWon());
}

} // namespace parlor

#pragma once

#include "models/questions/world/WorldMemory.h"
#include "models/questions/world/play/WorldGame.h"

#include <QVariantMap>

namespace parlor {

/// What it takes to bring an unfinished round against the World back.
struct SavedWorldRound {
    QStringList turns;
    int turnLimit = RoundRules::fairTurns;

    QVariantMap toMap() const { return {{"turns", turns}, {"turnLimit", turnLimit}}; }
    static Result<SavedWorldRound> fromMap(const QVariantMap& map);
};

/// The window's round against the World. It hands what a round teaches to the memory, and tells when one is decided.
class WorldRound : public QObject {
    Q_OBJECT

public:
    /// Takes up the unfinished round, if it has any turns.
    WorldRound(WorldMemory& memory, const SavedWorldRound& unfinished);

    const WorldGame& game() const { return m_game; }
    const Hunch& hunch() const { return m_hunch; }
    /// The result has been signalled.
    bool isOver() const { return m_isOver; }
    bool canGoBack() const { return m_game.canGoBack() && (!m_isOver || m_game.stage() == WorldGame::Stage::Placing); }
    /// Has no turns unless a round is under way.
    SavedWorldRound saved() const;

    void start();
    void reply(Reply reply);
    void back();
    void goOn();
    Status name(const QString& text, WorldLanguage language);
    void insist();

signals:
    void turnChanged();
    void started();
    /// Once a round. `object` is empty if a winner left without naming it.
    void finished(const QString& object, bool personWon);

private:
    static WorldGame resumed(World world, const SavedWorldRound& unfinished);
    void play(const std::function<void()>& move);
    void finish();

    WorldMemory& m_memory;
    WorldGame m_game;
    Hunch m_hunch;
    bool m_isOver = false;
};

} // namespace parlor

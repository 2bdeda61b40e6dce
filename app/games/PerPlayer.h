#pragma once

#include "app/games/Wiring.h"

namespace parlor {

/// Stands for a wiring all of whose games are one player's. That wiring is thrown away when another player takes over,
/// and made anew, so it need know of no switch: whatever it keeps through a restart, it keeps for each player.
class PerPlayer : public Wiring {
    Q_OBJECT

public:
    template <typename Game>
    static std::unique_ptr<Wiring> of(Profile& profile) {
        return std::make_unique<PerPlayer>(profile, [&profile] { return std::make_unique<Game>(profile); });
    }

    PerPlayer(Profile& profile, std::function<std::unique_ptr<Wiring>()> create);

    QList<PageEntry> pages() override { return m_game->pages(); }
    QList<RecordsTabEntry> recordsTabs() override { return m_game->recordsTabs(); }
    QList<GameStory> stories() override { return m_game->stories(); }
    void openFile(const QString& path, bool reveal) override { m_game->openFile(path, reveal); }
    void collectTypedText() override { m_game->collectTypedText(); }
    void whenSafeToQuit(const std::function<void()>& then) override { m_game->whenSafeToQuit(then); }
    void leavePlayer() override { m_game.reset(); }

private:
    void wire();

    std::function<std::unique_ptr<Wiring>()> m_create;
    std::unique_ptr<Wiring> m_game;
};

} // namespace parlor

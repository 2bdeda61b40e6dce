#pragma once

#include <QMenu>

namespace parlor {

class Profile;
struct PlayerName;

/// The players to choose from, and the commands that add and edit one. It is in the menu bar, and under the picker.
class PlayerMenu : public QMenu {
    Q_OBJECT

public:
    PlayerMenu(Profile& profile, QWidget& window);

    /// The dialog belongs to the window, since a new player's pages take the place of those that are open.
    static void askToEdit(Profile& profile, const PlayerName& player, QWidget& window);

signals:
    /// The key for the list of players was pressed.
    void listWanted();

private:
    void listPlayers();
    void followPlayer();
    void askForNewPlayer();

    Profile& m_profile;
    QAction* m_afterPlayers;
    QAction* m_edit;
    QAction* m_hideBetting;
    QActionGroup* m_players = nullptr;
};

} // namespace parlor

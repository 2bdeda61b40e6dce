#include "app/window/PlayerMenu.h"

#include "app/Profile.h"
#include "views/common/controls/Controls.h"
#include "views/common/style/BadgePainter.h"
#include "views/records/players/PlayerDialog.h"

#include <QActionGroup>

namespace parlor {

PlayerMenu::PlayerMenu(Profile& profile, QWidget& window)
    : QMenu(tr("&Player"), &window),
      m_profile(profile),
      m_afterPlayers(addSeparator()),
      m_edit(makeAction("editPlayer", {}, {}, this)),
      m_hideBetting(makeAction("hideBetting", tr("Hide the pages with &betting"), {}, this)) {
    setObjectName("playerMenu");
    QAction* add = makeAction("addPlayer", tr("&New player…"), {}, this);
    QAction* list = makeAction("switchPlayer", {}, Qt::Key_F4, this);
    window.addAction(list);
    m_hideBetting->setCheckable(true);
    addActions({add, m_edit, m_hideBetting});
    followPlayer();

    connect(this, &QMenu::aboutToShow, this, &PlayerMenu::listPlayers);
    connect(&profile, &Profile::personChanged, this, &PlayerMenu::followPlayer);
    connect(list, &QAction::triggered, this, &PlayerMenu::listWanted);
    connect(add, &QAction::triggered, this, &PlayerMenu::askForNewPlayer);
    connect(m_edit, &QAction::triggered, this, [this] { askToEdit(m_profile, m_profile.person(), *parentWidget()); });
    connect(m_hideBetting, &QAction::triggered, &profile, &Profile::setHidesBetting);
}

void PlayerMenu::askToEdit(Profile& profile, const PlayerName& player, QWidget& window) {
    const auto change = [&profile, player](const Person& changed) { return profile.editPlayer(player, changed); };
    (new PlayerDialog(tr("Name and badge"), profile.playerNamed(player), change, &window))->open();
}

void PlayerMenu::listPlayers() {
    delete m_players;
    m_players = new QActionGroup(this);
    for (const Person& player : m_profile.people()) {
        QAction* action = makeAction("playAs", PlayerName{player.name}.shown().replace('&', "&&"), {}, m_players);
        action->setIcon(badgeIcon(player.badge));
        action->setIconVisibleInMenu(true);
        action->setCheckable(true);
        insertAction(m_afterPlayers, action);
        if (m_profile.person().isSameAs({player.name})) {
            action->setChecked(true);
            setDefaultAction(action);
        }
        connect(action, &QAction::triggered, this, [this, player] { m_profile.setPerson(player.name); });
    }
}

void PlayerMenu::followPlayer() {
    m_edit->setText(m_profile.person() == PlayerName::anonymous() ? tr("&Give your name…") : tr("Name and b&adge…"));
    m_hideBetting->setChecked(m_profile.hidesBetting());
}

void PlayerMenu::askForNewPlayer() {
    const auto add = [this](const Person& player) { return m_profile.addPlayer(player); };
    (new PlayerDialog(tr("New player"), m_profile.newcomer(), add, parentWidget()))->open();
}

} // namespace parlor

#include "views/records/players/PlayersPanel.h"

#include "views/common/Dialogs.h"
#include "views/common/controls/Controls.h"
#include "views/common/controls/WrappingRow.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTableView>

namespace parlor {

PlayersPanel::PlayersPanel(Records& records, std::function<PlayerName()> person)
    : m_records(records),
      m_person(std::move(person)),
      m_choose(makeAction("choosePlayer", tr("&Play as this player"), {}, this)),
      m_rename(makeAction("renamePlayer", tr("Name and b&adge…"), Qt::Key_F2, this)),
      m_reset(makeAction("resetPlayer", tr("Re&set…"), {}, this)),
      m_remove(makeAction("deletePlayer", tr("&Delete…"), {}, this)) {
    const auto role = [this](const PlayerName& player) {
        return player.isComputer ? tr("computer") : player.isSameAs(m_person()) ? tr("playing now") : QString();
    };
    m_players = new RecordsModel<PlayerName>([this] { return readPlayers(); },
                                             {{tr("Player"), &PlayerName::shown}, {{}, role}}, this);
    m_table = makeTable("players", tr("Players"), m_players);
    m_table->horizontalHeader()->hide();
    m_table->addActions(commands());
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    setFocusProxy(m_table);

    auto* buttons = new WrappingRow;
    for (QAction* action : commands())
        buttons->addWidget(makeButton(action));
    body()->addWidget(m_table, 1);
    body()->addLayout(buttons);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &PlayersPanel::updateCommands);
    connect(m_table, &QTableView::activated, m_choose, &QAction::trigger);
    for (const QAction* command : commands())
        connect(command, &QAction::triggered, this, &PlayersPanel::commandChosen);
    connect(m_choose, &QAction::triggered, this, [this] { emit personChosen(selected().name); });
    connect(m_rename, &QAction::triggered, this, [this] { emit editWanted(selected()); });
    connect(m_reset, &QAction::triggered, this, &PlayersPanel::confirmReset);
    connect(m_remove, &QAction::triggered, this, &PlayersPanel::confirmRemove);
}

void PlayersPanel::refresh() {
    const PlayerName before = m_table->currentIndex().isValid() ? selected() : m_person();
    m_players->refresh();
    int row = m_players->rowCount() - 1;
    while (row > 0 && !m_players->rowAt(row).isSameAs(before))
        --row;
    m_table->setCurrentIndex(m_players->index(row, 0));
}

QList<PlayerName> PlayersPanel::readPlayers() {
    // Whoever is playing is listed even before their first result.
    QList<PlayerName> players = m_records.players();
    if (std::ranges::none_of(players, [this](const PlayerName& player) { return player.isSameAs(m_person()); }))
        players.prepend(m_person());
    return players;
}

PlayerName PlayersPanel::selected() const {
    return m_table->currentIndex().isValid() ? m_players->rowAt(m_table->currentIndex().row()) : m_person();
}

void PlayersPanel::updateCommands() {
    m_choose->setEnabled(!selected().isComputer && !selected().isSameAs(m_person()));
    m_rename->setEnabled(!selected().isComputer);
}

void PlayersPanel::confirmReset() {
    const PlayerName player = selected();
    askToChoose(this, tr("Reset the player “%1”?").arg(player.shown()),
                tr("Their results in every game are forgotten for good."),
                {{"confirm", tr("Reset"), QMessageBox::DestructiveRole,
                  [this, player] { emit commandEnded(m_records.reset(player).error()); }}});
}

void PlayersPanel::confirmRemove() {
    const PlayerName player = selected();
    askToChoose(this, tr("Delete the player “%1”?").arg(player.shown()),
                tr("Their name, their results and their unfinished games are forgotten for good."),
                {{"confirm", tr("Delete"), QMessageBox::DestructiveRole,
                  [this, player] { emit commandEnded(m_records.remove(player).error()); }}});
}

} // namespace parlor

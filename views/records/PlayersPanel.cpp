#include "views/records/PlayersPanel.h"

#include "views/common/Dialogs.h"
#include "views/common/controls/Controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

namespace parlor {

PlayersPanel::PlayersPanel(Records& records, std::function<PlayerName()> person)
    : m_records(records),
      m_person(std::move(person)),
      m_add(makeAction("addPlayer", tr("&New player…"), QKeySequence::New, this)),
      m_choose(makeAction("choosePlayer", tr("&Play as this player"), {}, this)),
      m_rename(makeAction("renamePlayer", tr("&Rename…"), Qt::Key_F2, this)),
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

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(6);
    for (QAction* action : {m_choose, m_rename, m_reset, m_remove})
        buttons->addWidget(makeButton(action));
    buttons->addStretch();
    body()->addWidget(m_table, 1);
    body()->addLayout(buttons);
    body()->addWidget(makeLabel(tr("Results of the games for one person go to whoever is playing now."), Tone::Quiet));

    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &PlayersPanel::updateCommands);
    connect(m_table, &QTableView::activated, m_choose, &QAction::trigger);
    connect(m_add, &QAction::triggered, this, &PlayersPanel::add);
    connect(m_choose, &QAction::triggered, this, [this] { emit personChosen(selected().name); });
    connect(m_rename, &QAction::triggered, this, &PlayersPanel::rename);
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
    return m_players->rowAt(std::max(0, m_table->currentIndex().row()));
}

void PlayersPanel::updateCommands() {
    m_choose->setEnabled(!selected().isComputer && !selected().isSameAs(m_person()));
    m_rename->setEnabled(!selected().isComputer);
}

void PlayersPanel::askForName(const QString& title, const QString& name,
                              const std::function<Status(const QString&)>& use) {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setLabelText(tr("Name:"));
    dialog->setTextValue(name);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, use](const QString& typed) { emit commandEnded(use(typed).error()); });
    dialog->open();
}

void PlayersPanel::add() {
    askForName(tr("New player"), {}, [this](const QString& name) {
        Status added = m_records.addPerson(name);
        if (added)
            emit personChosen(name.simplified());
        return added;
    });
}

void PlayersPanel::rename() {
    const PlayerName player = selected();
    askForName(tr("Rename a player"), player.shown(),
               [this, player](const QString& name) { return m_records.rename(player, name); });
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
                tr("Their name and their results in every game are forgotten for good."),
                {{"confirm", tr("Delete"), QMessageBox::DestructiveRole,
                  [this, player] { emit commandEnded(m_records.remove(player).error()); }}});
}

} // namespace parlor

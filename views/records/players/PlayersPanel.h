#pragma once

#include "models/records/RecordsModel.h"
#include "views/common/controls/Panel.h"

class QTableView;

namespace parlor {

/// The list of players, with the commands that choose, edit, reset and delete one.
class PlayersPanel : public Panel {
    Q_OBJECT

public:
    /// `person` gives whoever is playing now.
    PlayersPanel(Records& records, std::function<PlayerName()> person);

    void refresh();
    QList<QAction*> commands() const { return {m_choose, m_rename, m_reset, m_remove}; }

signals:
    /// Comes before the command acts on the selected player.
    void commandChosen();
    void personChosen(const QString& name);
    void editWanted(const parlor::PlayerName& player);
    /// A command has ended; the error is empty if it went well.
    void commandEnded(const QString& error);

private:
    QList<PlayerName> readPlayers();
    PlayerName selected() const;
    void updateCommands();
    void confirmReset();
    void confirmRemove();

    Records& m_records;
    std::function<PlayerName()> m_person;
    RecordsModel<PlayerName>* m_players;
    QTableView* m_table;
    QAction* m_choose;
    QAction* m_rename;
    QAction* m_reset;
    QAction* m_remove;
};

} // namespace parlor

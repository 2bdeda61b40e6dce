#pragma once

#include "models/poker/table/TableGame.h"

#include <QDialog>

namespace parlor {

/// Asks for the endless table or a tournament, how many computers sit at it, and how well they play.
class NewTableDialog : public QDialog {
    Q_OBJECT

public:
    /// `isInTournament` while one is under way, which a new table would end.
    NewTableDialog(const TableSetup& current, bool isInTournament, QWidget* parent);

signals:
    void setupChosen(const parlor::TableSetup& setup);

private:
    static QString outlookOf(bool isTournament, bool isInTournament);
};

} // namespace parlor

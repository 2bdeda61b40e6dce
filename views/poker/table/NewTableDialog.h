#pragma once

#include "models/poker/table/TableGame.h"

#include <QDialog>

namespace parlor {

/// Asks how many computers sit at a new table, and how well they play.
class NewTableDialog : public QDialog {
    Q_OBJECT

public:
    NewTableDialog(const TableSetup& current, QWidget* parent);

signals:
    void setupChosen(const parlor::TableSetup& setup);
};

} // namespace parlor

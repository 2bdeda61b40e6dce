#pragma once

#include "models/connect4/ladder/LadderProgress.h"

#include <QDialog>
#include <QStandardItemModel>

class QLabel;
class QPushButton;
class QTableView;

namespace parlor {

/// Shows how far a person has climbed, and asks on which rung they will play. It opens on the next one.
class LadderDialog : public QDialog {
    Q_OBJECT

public:
    /// The ladder is that of the person who starts in `climb`, which is a setupOnRung().
    LadderDialog(Connect4Setup climb, const LadderProgress& progress, const QString& warning, QWidget* parent);

    Connect4Setup setup() const;

protected:
    bool focusNextPrevChild(bool next) override;

private:
    void listRungs(int highestBeaten);

    Connect4Setup m_climb;
    QStandardItemModel m_rows; ///< the top rung first
    QTableView* m_table;
};

} // namespace parlor

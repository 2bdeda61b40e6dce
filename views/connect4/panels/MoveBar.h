#pragma once

#include "models/connect4/tables/BoardModel.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace parlor {

/// The buttons below the board for a variant's moves that have no column. It hides when there are none.
class MoveBar : public QWidget {
    Q_OBJECT

public:
    MoveBar(const BoardModel& board, QWidget& parent);

    /// Lets chance make the moves that only prepare the board.
    QAction* fillAction() const { return m_fill; }
    /// Not while two computers play.
    void setWanted(bool wanted);

signals:
    void moveWanted(parlor::BoardMove move);

private:
    struct Entry {
        BoardMove move;
        QPushButton* button;
        QLabel* verdict;
    };

    void refresh();

    const BoardModel& m_board;
    std::vector<Entry> m_entries;
    QAction* m_fill;
    QPushButton* m_fillButton;
    bool m_isWanted = true;
};

} // namespace parlor

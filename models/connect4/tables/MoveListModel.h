#pragma once

#include "models/connect4/GameAnalysis.h"

#include <QAbstractTableModel>

namespace parlor {

/// A game's moves as a score sheet: a number, then a column for each side, with the review's marks. Where a side
/// moves several times in a row, each move gets a row.
class MoveListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NumberColumn, FirstColumn, SecondColumn, ColumnCount };
    enum Role { SeverityRole = Qt::UserRole };

    MoveListModel(const Connect4Game& game, const GameAnalysis& analysis, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    /// The move's place in the line, from 0; -1 for a cell that holds none.
    int plyAt(const QModelIndex& index) const;
    QModelIndex indexOfPly(int ply) const;
    /// What the review says of a move; empty until it is known.
    QString comment(int ply) const;
    /// The number of the row in which a line's move stands.
    static int numberOf(const MoveHistory& line, int ply);

private:
    struct Place {
        int row = 0;
        int column = FirstColumn;
        BoardMove move;
    };

    void layOut();
    QString markedText(int ply) const;

    const Connect4Game& m_game;
    const GameAnalysis& m_analysis;
    std::vector<Place> m_places; ///< by ply
};

} // namespace parlor

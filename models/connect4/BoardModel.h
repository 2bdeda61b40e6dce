#pragma once

#include "models/connect4/GameAnalysis.h"

#include <QAbstractTableModel>

namespace parlor {

/// The position that a game shows, as a table whose first row is the top of the board.
class BoardModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Role {
        DiscRole = Qt::UserRole, ///< the DiscColour as an int; invalid for an empty cell
        WinningRole,             ///< whether the cell is part of a winning line
    };

    BoardModel(const Connect4Game& game, const GameAnalysis& analysis, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    /// A column's tooltip gives its verdicts.
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// The board's cell for an index, and the other way round.
    BoardCell cellOf(const QModelIndex& index) const { return {index.column(), rowCount() - 1 - index.row()}; }
    QModelIndex indexOf(BoardCell cell) const { return index(rowCount() - 1 - cell.row, cell.column); }

    /// What the table is a window on.
    const Connect4Game& game() const { return m_game; }
    const GameAnalysis& analysis() const { return m_analysis; }
    const std::vector<DiscLine>& winningLines() const { return m_winningLines; }
    /// The disc that the last move dropped.
    std::optional<BoardCell> newestDisc() const;
    /// Whether a person may make this move now.
    bool offers(BoardMove move) const { return m_game.awaitsHuman() && m_legalMoves.contains(move); }
    /// The legal moves in one column, a drop before a pop.
    BoardMoves movesIn(int column) const;
    /// What choosing the column means now: a drop, or a pop where there is nothing to drop, or the only move there is.
    BoardMove plainMove(int column) const;

    /// The move in words, such as "Pop column 4".
    static QString describe(BoardMove move);

signals:
    /// Comes after the table has changed; the effects are empty after a jump.
    void moved(const parlor::MoveEffects& effects);

private:
    void follow(const MoveEffects& effects);
    void takePosition();
    bool isWinning(BoardCell cell) const;
    QString spokenText(BoardCell cell) const;

    const Connect4Game& m_game;
    const GameAnalysis& m_analysis;
    GameBoard m_board;
    BoardMoves m_legalMoves;
    std::vector<DiscLine> m_winningLines;
};

} // namespace parlor

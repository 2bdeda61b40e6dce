#pragma once

#include "models/guess/GuessGame.h"

#include <QAbstractTableModel>

namespace parlor {

/// The numbers of a small range, in rows of five or ten, and what the round knows of each. They start at the bottom, so
/// that "higher" is up. It is empty for a larger range, and in the liar's game, where no one answer rules a number out.
class NumberBoardModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class Tile { None, Open, Asked, Found, RuledOut, Guessed };
    enum Role { NumberRole = Qt::UserRole, TileRole };

    explicit NumberBoardModel(const GuessGame& game, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    struct Cell {
        Tile tile = Tile::None;
        GuessVerdict verdict = GuessVerdict::Correct; ///< of a number that was guessed
    };

    void follow();
    QList<Cell> cellsNow() const;
    qsizetype placeOf(const QModelIndex& index) const {
        return (rowCount() - 1 - index.row()) * columnCount() + index.column();
    }
    static QString spoken(const QString& number, Cell cell);

    const GuessGame& m_game;
    qint64 m_first = 0;
    QList<Cell> m_cells;
};

} // namespace parlor

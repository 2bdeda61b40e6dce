#include "models/guess/NumberBoardModel.h"

#include "models/guess/TurnsModel.h"

#include <QLocale>

namespace parlor {

namespace {

/// Up to a hundred numbers, none of more than three characters.
bool fitsOnABoard(NumberRange range) {
    return range.span() < 100 && range.low > -100 && range.high < 1000;
}

} // namespace

NumberBoardModel::NumberBoardModel(const GuessGame& game, QObject* parent) : QAbstractTableModel(parent), m_game(game) {
    connect(&game, &GuessGame::roundChanged, this, &NumberBoardModel::follow);
    follow();
}

int NumberBoardModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() || m_cells.isEmpty() ? 0 : static_cast<int>(m_cells.size() - 1) / columnCount() + 1;
}

int NumberBoardModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || m_cells.isEmpty() ? 0 : m_cells.size() <= 25 ? 5 : 10;
}

QVariant NumberBoardModel::data(const QModelIndex& index, int role) const {
    if (flags(index) == Qt::NoItemFlags)
        return {};
    const Cell cell = m_cells[placeOf(index)];
    const qint64 number = m_first + placeOf(index);
    const QString digits = QLocale().toString(number);
    switch (role) {
    case Qt::DisplayRole: return digits + TurnsModel::arrowFor(cell.verdict);
    case Qt::AccessibleTextRole: return spoken(digits, cell);
    case NumberRole: return number;
    case TileRole: return QVariant::fromValue(cell.tile);
    default: return {};
    }
}

Qt::ItemFlags NumberBoardModel::flags(const QModelIndex& index) const {
    return index.isValid() && placeOf(index) < m_cells.size() ? Qt::ItemIsEnabled : Qt::NoItemFlags;
}

void NumberBoardModel::follow() {
    const QList<Cell> cells = cellsNow();
    if (cells.size() != m_cells.size() || m_first != m_game.setup().range.low) {
        beginResetModel();
        m_cells = cells;
        m_first = m_game.setup().range.low;
        endResetModel();
    } else if (!cells.isEmpty()) {
        m_cells = cells;
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

QList<NumberBoardModel::Cell> NumberBoardModel::cellsNow() const {
    const auto* round = m_game.roundAs<HonestRound>();
    if (!round || !fitsOnABoard(round->range()))
        return {};
    const NumberRange range = round->range();
    QList<Cell> cells;
    for (qint64 number = range.low; number <= range.high; ++number)
        cells.append({!round->isOver() && round->numbersLeft().contains(number) ? Tile::Open : Tile::RuledOut});
    for (const auto& [number, verdict] : round->turns())
        cells[number - range.low] = {verdict == GuessVerdict::Correct ? Tile::Found : Tile::Guessed, verdict};
    if (const auto* computer = m_game.roundAs<ComputerRound>(); computer && !computer->isOver())
        cells[computer->guess() - range.low].tile = Tile::Asked;
    return cells;
}

QString NumberBoardModel::spoken(const QString& number, Cell cell) {
    switch (cell.tile) {
    case Tile::Asked: return tr("%1, my guess").arg(number);
    case Tile::RuledOut: return tr("%1, ruled out").arg(number);
    case Tile::Found:
    case Tile::Guessed: return QStringLiteral("%1: %2").arg(number, TurnsModel::wordFor(cell.verdict));
    default: return number;
    }
}

} // namespace parlor

#include "models/poker/equity/study/FigureTable.h"

#include "models/common/TableWriter.h"
#include "models/poker/PokerItemModel.h"
#include "models/poker/PokerNumbers.h"

namespace parlor {

void FigureTable::setContents(const QStringList& headings, const QList<Row>& rows) {
    // A view keeps its place unless the shape changes.
    const bool changesShape = headings.size() != m_headings.size() || rows.size() != m_rows.size();
    if (changesShape)
        beginResetModel();
    m_headings = headings;
    m_rows = rows;
    if (changesShape) {
        endResetModel();
    } else if (!rows.isEmpty()) {
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

std::optional<double> FigureTable::share(int row, int column) const {
    const QList<double>& shares = m_rows[row].shares;
    return column > 0 && column <= shares.size() ? std::optional(shares[column - 1]) : std::nullopt;
}

QByteArray FigureTable::toCsv() const {
    TableWriter writer;
    writer.row(m_headings);
    for (const Row& row : m_rows) {
        if (row.shares.isEmpty())
            continue;
        writer.text(row.name);
        for (const double value : row.shares)
            writer.number(value, 12);
        writer.endRow();
    }
    return writer.take();
}

int FigureTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int FigureTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
}

QVariant FigureTable::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Row& row = m_rows[index.row()];
    const std::optional<double> value = share(index.row(), index.column());
    switch (role) {
    case Qt::DisplayRole: return index.column() == 0 ? row.name : value ? PokerNumbers::percent(*value, 1) : QString();
    case PokerItemModel::NumberRole: return value ? QVariant(*value) : QVariant();
    case Qt::ToolTipRole: return row.words;
    case Qt::AccessibleTextRole: return index.column() == 1 ? QVariant(row.words) : data(index, Qt::DisplayRole);
    default: return {};
    }
}

QVariant FigureTable::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? QVariant(m_headings.value(section)) : QVariant();
}

} // namespace parlor

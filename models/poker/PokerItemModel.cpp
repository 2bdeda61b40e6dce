#include "models/poker/PokerItemModel.h"

#include "models/poker/PokerNumbers.h"

namespace parlor {

QString PokerItemModel::spreadsheetText(const QAbstractItemModel& model) {
    QString text;
    for (int row = -1; row < model.rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < model.columnCount(); ++column) {
            const auto valueOf = [&](int role) {
                return row < 0 ? model.headerData(column, Qt::Horizontal, role) : model.index(row, column).data(role);
            };
            if (valueOf(SpreadsheetRole).isValid())
                cells.append(valueOf(SpreadsheetRole).toString());
            else if (column > 0 && valueOf(NumberRole).isValid())
                cells.append(PokerNumbers::forSpreadsheet(valueOf(NumberRole).toDouble()));
            else
                cells.append(valueOf(Qt::DisplayRole).toString());
        }
        text += cells.join(u'\t') + u'\n';
    }
    return text;
}

void PokerItemModel::refresh(int rows) {
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    } else if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }
    if (m_rows > 0)
        emit dataChanged(index(0, 0), index(m_rows - 1, m_columns - 1));
}

void PokerItemModel::reshape(int rows, int columns) {
    beginResetModel();
    m_rows = rows;
    m_columns = columns;
    endResetModel();
}

QVariant PokerItemModel::alignmentOf(int column) {
    return ((column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter).toInt();
}

} // namespace parlor

#include "views/charts/ChartPoints.h"

#include "views/charts/Axis.h"

#include <QLocale>

namespace parlor {

ChartPoints::ChartPoints(QAbstractItemModel* source, int xColumn, int yColumn, QObject* parent)
    : QSortFilterProxyModel(parent), m_xColumn(xColumn), m_yColumn(yColumn) {
    setSourceModel(source);
}

QVariant ChartPoints::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || (role != Qt::AccessibleTextRole && role != Qt::ToolTipRole))
        return QSortFilterProxyModel::data(index, role);
    const QModelIndex point = mapToSource(index);
    if (QVariant words = point.data(Qt::ToolTipRole); words.isValid())
        return words;
    const auto titled = [&](int column) {
        const double value = point.siblingAtColumn(column).data(chartValueRole).toDouble();
        //: A column's title, and a value of it.
        return tr("%1: %2").arg(sourceModel()->headerData(column, Qt::Horizontal).toString(),
                                QLocale().toString(value, 'f', QLocale::FloatingPointShortest));
    };
    return QStringList{titled(m_xColumn), titled(m_yColumn)}.join('\n');
}

bool ChartPoints::filterAcceptsRow(int row, const QModelIndex& parent) const {
    return sourceModel()->index(row, m_yColumn, parent).data(chartValueRole).isValid();
}

} // namespace parlor

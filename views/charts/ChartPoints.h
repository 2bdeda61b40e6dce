#pragma once

#include <QSortFilterProxyModel>

namespace parlor {

/// A line's points as a screen reader gets them: one column, and a row for each row of the source that has a y value.
class ChartPoints : public QSortFilterProxyModel {
    Q_OBJECT

public:
    ChartPoints(QAbstractItemModel* source, int xColumn, int yColumn, QObject* parent);

    /// A point's name and tooltip are the source's tooltip, or else its two values under their titles.
    QVariant data(const QModelIndex& index, int role) const override;

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;
    bool filterAcceptsColumn(int column, const QModelIndex& /*parent*/) const override { return column == m_yColumn; }

private:
    int m_xColumn;
    int m_yColumn;
};

} // namespace parlor

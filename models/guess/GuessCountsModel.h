#pragma once

#include "models/guess/NumberRange.h"

#include <QAbstractTableModel>

namespace parlor {

/// How many secrets of a range halving finds in 1 guess, in 2, and so on, one a row. Qt::UserRole gives plain numbers.
class GuessCountsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Guesses, Secrets, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setRange(NumberRange range);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QList<quint64> m_secrets;
};

} // namespace parlor

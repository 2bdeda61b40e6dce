#pragma once

#include "models/connect4/GameAnalysis.h"

#include <QAbstractTableModel>

namespace parlor {

/// Who was winning, for a chart: a row for the start and one after each move. Values are in Qt::UserRole.
class BalanceModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The balance runs from -1, yellow, to 1, red.
    enum Column { PlyColumn, BalanceColumn, MistakeColumn, ColumnCount };

    BalanceModel(const Connect4Game& game, const GameAnalysis& analysis, QObject* parent = nullptr);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const GameAnalysis& m_analysis;
    int m_rows;
};

} // namespace parlor

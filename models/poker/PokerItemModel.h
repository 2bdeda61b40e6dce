#pragma once

#include <QAbstractTableModel>

namespace parlor {

/// What poker's item models share: their size, and the roles that views read.
class PokerItemModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Role {
        NumberRole = Qt::UserRole, ///< what charts draw and sorting compares
        SpreadsheetRole,           ///< text in place of NumberRole's or DisplayRole's, with tabs if it is several cells
        BarRole,                   ///< the length of a bar in the cell, from 0 to 1
        CardRole,                  ///< a Card::index(), or a list of them
    };

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_columns; }

    /// Any model with these roles as tab-separated lines under its headings, with numbers unrounded.
    static QString spreadsheetText(const QAbstractItemModel& model);

protected:
    PokerItemModel(int rows, int columns, QObject* parent)
        : QAbstractTableModel(parent), m_rows(rows), m_columns(columns) {}

    /// Tells the views that every cell may have changed, and that there are now `rows` rows.
    void refresh(int rows);
    /// The same, with other columns too.
    void reshape(int rows, int columns);
    /// The first column names its row, and the others hold numbers.
    static QVariant alignmentOf(int column);

private:
    int m_rows;
    int m_columns;
};

} // namespace parlor

#pragma once

#include "models/records/Records.h"

#include <QAbstractTableModel>

namespace parlor {

/// One column of a table of records: its title, and how to read its cell from a row.
template <typename Row>
struct RecordsColumn {
    QString title;
    /// Text is shown as it is, and a number as the locale writes it.
    std::function<QVariant(const Row&)> value;
    int decimals = 0; ///< of a number
};

/// A table over what is stored for one game. Qt::UserRole gives each cell's plain value, to sort by.
class RecordsTable : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Reads the records again.
    void refresh();
    /// Those rows under the titles, with numbers and times in a form that does not depend on the language.
    QByteArray toCsv(const QList<int>& rows) const;

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

protected:
    struct Cell {
        QVariant value;
        int decimals = 0;
    };

    virtual void load() = 0;
    virtual Cell cell(int row, int column) const = 0;
    virtual QString title(int column) const = 0;
};

/// The rows that a function reads from the records, in the columns that the game's wiring chooses.
template <typename Row>
class RecordsModel : public RecordsTable {
public:
    RecordsModel(std::function<QList<Row>()> read, QList<RecordsColumn<Row>> columns, QObject* parent = nullptr)
        : RecordsTable(parent), m_read(std::move(read)), m_columns(std::move(columns)) {}

    const Row& rowAt(int row) const { return m_rows.at(row); }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
    }

protected:
    void load() override { m_rows = m_read(); }
    Cell cell(int row, int column) const override {
        return {m_columns[column].value(m_rows[row]), m_columns[column].decimals};
    }
    QString title(int column) const override { return m_columns[column].title; }

private:
    std::function<QList<Row>()> m_read;
    QList<RecordsColumn<Row>> m_columns;
    QList<Row> m_rows;
};

} // namespace parlor

#pragma once

#include "models/common/JobControl.h"
#include "models/common/Result.h"

#include <QCoreApplication>
#include <QIODevice>
#include <QStringList>

namespace parlor {

/// A table's cells, without its empty rows. A column keeps each of its texts once, so that a cell mostly takes a byte.
/// Copies share their cells.
class Sheet {
    Q_DECLARE_TR_FUNCTIONS(Sheet)

public:
    static constexpr int maxRows = 200'000;
    static constexpr int maxColumns = 2'000;
    static constexpr int maxTexts = 2'000'000;
    static constexpr qint64 maxBytes = qint64{1} << 30;

    /// A failure names the line and the cause.
    static Result<Sheet> read(QIODevice& device, JobControl& control);
    static Result<Sheet> read(QByteArray bytes, JobControl& control);
    /// A failure names the file as well.
    static Result<Sheet> readFile(const QString& path, JobControl& control);
    /// As CSV, with semicolons if it was read with them.
    Status save(const QString& path) const;

    int rowCount() const { return static_cast<int>(m_lines.size()); }
    int columnCount() const { return static_cast<int>(m_columns.size()); }
    /// The row's number in the file, from 1. Rows past the end count on.
    qint64 line(int row) const;
    /// Such as "C7".
    QString cellName(int row, int column) const;

    /// The texts that the column's cells have, or once had. The first is empty.
    const QStringList& texts(int column) const { return m_columns[column].texts; }
    /// The place of the cell's text among them.
    int code(int row, int column) const { return m_columns[column].code(row); }
    /// Empty outside the table.
    QString text(int row, int column) const;
    /// To at least that size.
    void grow(int rows, int columns);
    /// The table grows to hold the cell.
    void setText(int row, int column, const QString& text);

private:
    struct Column {
        QStringList texts{QString()};
        QList<quint8> narrow; ///< the codes, until one does not fit
        QList<int> wide;

        int code(int row) const { return row < narrow.size() ? narrow[row] : wide.value(row); }
        void setCode(int row, int code);
    };
    class Interner;

    QList<Column> m_columns;
    QList<qint64> m_lines;
    char m_separator = ',';
};

} // namespace parlor

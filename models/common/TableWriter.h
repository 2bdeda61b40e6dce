#pragma once

#include <QByteArray>
#include <QStringList>

namespace parlor {

/// Writes a table in UTF-8 that TableReader and spreadsheets read back, quoting the cells that need it.
class TableWriter {
public:
    /// Excel takes a file for UTF-8 only if it starts with this.
    static constexpr QByteArrayView byteOrderMark = "\xEF\xBB\xBF";

    explicit TableWriter(char separator = ',') : m_separator(separator) {}

    /// Text that a spreadsheet would run as a formula, such as `=1+1`, gets an apostrophe before it.
    TableWriter& text(const QString& text);
    TableWriter& number(qint64 number);
    TableWriter& number(double number, int decimals);
    void endRow();
    /// A whole row of texts.
    void row(const QStringList& texts);

    /// What was written since the last call.
    QByteArray take() { return std::exchange(m_bytes, {}); }

    /// Whether text() puts an apostrophe before `text`.
    static bool needsApostrophe(QStringView text);

private:
    TableWriter& cell(QByteArrayView bytes);

    char m_separator;
    bool m_inRow = false;
    QByteArray m_bytes;
};

} // namespace parlor

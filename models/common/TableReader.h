#pragma once

#include <QCoreApplication>
#include <QIODevice>
#include <QStringDecoder>

#include <memory>
#include <vector>

struct csv_parser;

namespace parlor {

/// One row of a table. Its cells share a buffer, so that a row of a thousand costs no allocation.
class TableRow {
public:
    /// The line that the row starts on, from 1.
    qint64 line() const { return m_line; }
    int size() const { return static_cast<int>(m_ends.size()); }
    /// A cell's UTF-8 as it was written, without its quotes. Empty past the row's end.
    QByteArrayView bytes(int column) const {
        if (column >= size())
            return {};
        const size_t start = column == 0 ? 0 : m_ends[column - 1];
        return {m_bytes.data() + start, static_cast<qsizetype>(m_ends[column] - start)};
    }
    /// A cell's text: see textOf().
    QString text(int column) const { return textOf(bytes(column)); }
    QStringList texts() const;

    /// Trimmed, and without the apostrophe that keeps a spreadsheet from taking it for a formula.
    static QString textOf(QByteArrayView bytes);

private:
    friend class TableReader;

    qint64 m_line = 0;
    std::string m_bytes;
    std::vector<size_t> m_ends;
};

/// Reads a table of any length a row at a time. It finds out whether commas, semicolons or tabs part the cells, and
/// skips rows whose cells are all empty.
class TableReader {
    Q_DECLARE_TR_FUNCTIONS(TableReader)

public:
    static constexpr qsizetype maxRowBytes = 4 << 20;

    explicit TableReader(QIODevice& device);

    /// Valid until the next call. Null at the end of the table, and at a fault.
    const TableRow* next();
    /// Why the reading ended early, with the line; empty if it did not.
    const QString& fault() const { return m_fault; }
    /// Known once next() has been called.
    char separator() const { return m_separator; }

    /// A spreadsheet's name for a column: A for 0, AA for 26.
    static QString columnName(int column);

private:
    enum class Input { Open, Ended, Invalid };
    using Parser = std::unique_ptr<csv_parser, void (*)(csv_parser*)>;

    static Parser makeParser();
    static char likeliestSeparator(QByteArrayView sample);
    bool readMore();
    void parseLine();
    const TableRow* fail(qint64 line, const QString& cause);

    QIODevice& m_device;
    QStringConverter::Encoding m_encoding = QStringConverter::Utf8;
    QStringDecoder m_decoder;
    Parser m_parser;
    char m_separator = ',';
    QByteArray m_pending; ///< UTF-8, with every line end a line feed
    qsizetype m_start = 0;
    qint64 m_line = 1;
    bool m_afterCarriageReturn = false;
    Input m_input = Input::Open;
    bool m_rowComplete = false;
    TableRow m_row;
    QString m_fault;
};

} // namespace parlor

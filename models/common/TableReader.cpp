#include "models/common/TableReader.h"

#include "models/common/TableWriter.h"
#include "models/common/TextFile.h"

#include <QLocale>
#include <QStringEncoder>

#include <csv.h>

#include <map>

namespace parlor {

namespace {

/// libcsv knows a quoted cell only once it knows the separator.
QByteArray withoutQuotedCells(QByteArrayView text) {
    QByteArray rest;
    bool isQuoted = false;
    bool atCellStart = true;
    for (const char letter : text) {
        if (letter == '"' && atCellStart) {
            isQuoted = !isQuoted;
        } else if (!isQuoted) {
            rest += letter;
            atCellStart =
                letter == ' ' ? atCellStart : std::string_view(",;\t\n").find(letter) != std::string_view::npos;
        }
    }
    return rest;
}

} // namespace

QStringList TableRow::texts() const {
    QStringList all;
    for (int column = 0; column < size(); ++column)
        all.append(text(column));
    return all;
}

QString TableRow::textOf(QByteArrayView bytes) {
    QString text = QString::fromUtf8(bytes).trimmed();
    if (text.startsWith(u'\'') && TableWriter::needsApostrophe(text))
        text.remove(0, 1);
    return text;
}

TableReader::TableReader(QIODevice& device) : m_device(device), m_parser(makeParser()) {}

const TableRow* TableReader::next() {
    while (m_fault.isEmpty()) {
        m_row.m_line = m_line;
        m_row.m_bytes.clear();
        m_row.m_ends.clear();
        m_rowComplete = false;
        qsizetype rowBytes = 0;
        while (!m_rowComplete) {
            if (m_start == m_pending.size() && !readMore()) {
                if (m_input == Input::Invalid)
                    return fail(m_line, TextFile::encodingFault(m_encoding));
                if (rowBytes > 0)
                    return fail(m_row.m_line, tr("a quotation mark opens a cell, and none closes it."));
                return nullptr;
            }
            const qsizetype start = m_start;
            parseLine();
            rowBytes += m_start - start;
            if (rowBytes > maxRowBytes)
                return fail(m_row.m_line, tr("the row is larger than %1, or a quotation mark in it is not closed.")
                                              .arg(QLocale().formattedDataSize(maxRowBytes, 0)));
        }
        if (m_row.m_bytes.find_first_not_of(" \t\n") != std::string::npos)
            return &m_row;
    }
    return nullptr;
}

QString TableReader::columnName(int column) {
    QString name;
    for (int rest = column + 1; rest > 0; rest = (rest - 1) / 26)
        name.prepend(QChar(u'A' + (rest - 1) % 26));
    return name;
}

TableReader::Parser TableReader::makeParser() {
    Parser parser(new csv_parser, [](csv_parser* old) {
        csv_free(old);
        delete old;
    });
    csv_init(parser.get(), CSV_REPALL_NL);
    csv_set_blk_size(parser.get(), 1 << 16);
    return parser;
}

/// The one that parts the most rows, and the most of them into equally many cells. In a tie the comma loses, since it
/// is the likeliest to stand in a text or a number.
char TableReader::likeliestSeparator(QByteArrayView sample) {
    const QByteArrayList lines = withoutQuotedCells(sample).split('\n');
    char best = ',';
    int bestScore = 0;
    for (const char separator : {'\t', ';', ','}) {
        std::map<qsizetype, int> rowsByWidth;
        for (const QByteArray& line : lines)
            ++rowsByWidth[line.count(separator)];
        rowsByWidth.erase(0);
        int parted = 0;
        int alike = 0;
        for (const auto& [width, rows] : rowsByWidth) {
            parted += rows;
            alike = std::max(alike, rows);
        }
        if (parted + alike > bestScore) {
            bestScore = parted + alike;
            best = separator;
        }
    }
    return best;
}

bool TableReader::readMore() {
    if (m_input != Input::Open)
        return false;
    QByteArray bytes = m_device.read(1 << 18);
    const bool isFirst = !m_decoder.isValid();
    if (isFirst) {
        m_encoding = TextFile::encodingOf(bytes);
        m_decoder = QStringDecoder(m_encoding);
    }
    if (bytes.isEmpty()) {
        // One more line end completes the last row, and shows up a last character that was cut short.
        bytes = QStringEncoder(m_encoding).encode(u"\n");
        m_input = Input::Ended;
    }
    QString text = m_decoder.decode(bytes);
    const bool isCutShort = m_input == Input::Ended && text != u"\n";
    if (m_decoder.hasError() || isCutShort) {
        text.truncate(text.indexOf(QChar::ReplacementCharacter));
        m_input = Input::Invalid;
    }
    m_pending = text.toUtf8();
    const bool endsLine = std::exchange(m_afterCarriageReturn, m_pending.endsWith('\r'));
    if (m_pending.contains('\r'))
        m_pending.replace("\r\n", "\n").replace('\r', '\n');
    m_start = endsLine && text.startsWith(u'\n') ? 1 : 0;
    if (isFirst) {
        m_separator = likeliestSeparator(m_pending);
        csv_set_delim(m_parser.get(), m_separator);
    }
    return true;
}

void TableReader::parseLine() {
    const auto addCell = [](void* bytes, size_t size, void* reader) {
        TableRow& row = static_cast<TableReader*>(reader)->m_row;
        if (size > 0)
            row.m_bytes.append(static_cast<const char*>(bytes), size);
        row.m_ends.push_back(row.m_bytes.size());
    };
    const auto endRow = [](int, void* reader) { static_cast<TableReader*>(reader)->m_rowComplete = true; };
    const qsizetype lineEnd = m_pending.indexOf('\n', m_start);
    const qsizetype end = lineEnd < 0 ? m_pending.size() : lineEnd + 1;
    csv_parse(m_parser.get(), m_pending.constData() + m_start, end - m_start, addCell, endRow, this);
    m_line += lineEnd < 0 ? 0 : 1;
    m_start = end;
}

const TableRow* TableReader::fail(qint64 line, const QString& cause) {
    m_fault = TextFile::tr("Line %1: %2").arg(QString::number(line), cause);
    return nullptr;
}

} // namespace parlor

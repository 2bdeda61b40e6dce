#include "models/questions/workshop/table/Sheet.h"

#include "models/common/SafeSave.h"
#include "models/common/TableReader.h"
#include "models/common/TableWriter.h"
#include "models/common/TextFile.h"
#include "models/questions/tree/QuestionTree.h"

#include <QBuffer>
#include <QDir>

namespace parlor {

/// Finds a cell's code in its column. Most cells are one letter or digit, and those need no hashing.
class Sheet::Interner {
public:
    int codeOf(QByteArrayView bytes, QStringList& texts) {
        if (bytes.size() == 1) {
            int& code = m_letters.at(static_cast<quint8>(bytes.front()));
            return code != 0 ? code : code = find(bytes, texts);
        }
        return find(bytes, texts);
    }

private:
    int find(QByteArrayView bytes, QStringList& texts) {
        if (const auto known = m_codes.constFind(QByteArray::fromRawData(bytes.data(), bytes.size()));
            known != m_codes.cend())
            return *known;
        const QString text = QuestionTree::cleanText(TableRow::textOf(bytes));
        if (!text.isEmpty())
            texts.append(text);
        return *m_codes.insert(bytes.toByteArray(), text.isEmpty() ? 0 : static_cast<int>(texts.size()) - 1);
    }

    std::array<int, 256> m_letters{};
    QHash<QByteArray, int> m_codes;
};

Result<Sheet> Sheet::read(QIODevice& device, JobControl& control) {
    if (device.size() > maxBytes)
        return Failure{tr("The table is larger than %1.").arg(QLocale().formattedDataSize(maxBytes, 0))};
    if (device.peek(4) == "PK\3\4" || device.peek(4) == "\xD0\xCF\x11\xE0")
        return Failure{tr("This is a spreadsheet's own file. Save it as CSV, or copy its cells and paste them.")};
    Sheet sheet;
    std::vector<Interner> interners;
    qsizetype texts = 0;
    TableReader reader(device);
    for (const TableRow* row = reader.next(); row && !control.stop; row = reader.next()) {
        const auto pastLimit = [row](const QString& cause, int limit) {
            return Failure{
                TextFile::tr("Line %1: %2").arg(QString::number(row->line()), cause.arg(QLocale().toString(limit)))};
        };
        if (sheet.rowCount() == maxRows)
            return pastLimit(tr("a table may have at most %1 rows."), maxRows);
        for (int column = 0; column < row->size(); ++column) {
            const QByteArrayView bytes = row->bytes(column);
            if (bytes.isEmpty())
                continue;
            if (column >= maxColumns)
                return pastLimit(tr("a table may have at most %1 columns."), maxColumns);
            if (column >= sheet.columnCount()) {
                sheet.m_columns.resize(column + 1);
                interners.resize(column + 1);
            }
            Column& cells = sheet.m_columns[column];
            const qsizetype known = cells.texts.size();
            cells.setCode(sheet.rowCount(), interners[column].codeOf(bytes, cells.texts));
            if (cells.texts.size() > known && bytes.contains('\0'))
                return Failure{tr("Cell %1 is not text. Save the table as CSV, in UTF-8.")
                                   .arg(TableReader::columnName(column) + QString::number(row->line()))};
            texts += cells.texts.size() - known;
        }
        if (texts > maxTexts)
            return pastLimit(tr("a table may have at most %1 different texts."), maxTexts);
        sheet.m_lines.append(row->line());
        if (sheet.rowCount() % 256 == 0 && !device.isSequential())
            control.progress = static_cast<double>(device.pos()) / static_cast<double>(device.size() + 1);
    }
    if (!reader.fault().isEmpty())
        return Failure{reader.fault()};
    sheet.m_separator = reader.separator() == ';' ? ';' : ',';
    return sheet;
}

Result<Sheet> Sheet::read(QByteArray bytes, JobControl& control) {
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return read(buffer, control);
}

Result<Sheet> Sheet::readFile(const QString& path, JobControl& control) {
    QFile file(path);
    if (const Status opened = TextFile::open(file); !opened)
        return opened.failure();
    Result<Sheet> sheet = read(file, control);
    if (!sheet)
        return Failure{QStringLiteral("%1: %2").arg(QDir::toNativeSeparators(path), sheet.error())};
    return sheet;
}

Status Sheet::save(const QString& path) const {
    SafeSave file(path);
    TableWriter writer(m_separator);
    file.write(TableWriter::byteOrderMark);
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column)
            writer.text(text(row, column));
        writer.endRow();
        if (!file.write(writer.take()))
            break;
    }
    return file.commit();
}

qint64 Sheet::line(int row) const {
    return row < rowCount() ? m_lines[row] : m_lines.value(rowCount() - 1) + row - rowCount() + 1;
}

QString Sheet::cellName(int row, int column) const {
    return TableReader::columnName(column) + QString::number(line(row));
}

QString Sheet::text(int row, int column) const {
    return row >= 0 && column >= 0 && column < columnCount() ? texts(column)[code(row, column)] : QString();
}

void Sheet::grow(int rows, int columns) {
    while (rows > rowCount())
        m_lines.append(line(rowCount()));
    m_columns.resize(std::max(columns, columnCount()));
}

void Sheet::setText(int row, int column, const QString& text) {
    grow(row + 1, column + 1);
    Column& cells = m_columns[column];
    const QString clean = QuestionTree::cleanText(text);
    if (!cells.texts.contains(clean))
        cells.texts.append(clean);
    cells.setCode(row, static_cast<int>(cells.texts.indexOf(clean)));
}

void Sheet::Column::setCode(int row, int code) {
    const auto put = [row](auto& codes, auto value) {
        while (codes.size() < row)
            codes.append(0);
        if (codes.size() == row)
            codes.append(value);
        else
            codes[row] = value;
    };
    if (wide.isEmpty() && code <= std::numeric_limits<quint8>::max()) {
        put(narrow, static_cast<quint8>(code));
        return;
    }
    if (wide.isEmpty()) {
        wide = QList<int>(narrow.cbegin(), narrow.cend());
        narrow = {};
    }
    put(wide, code);
}

} // namespace parlor

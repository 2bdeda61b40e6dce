#include "models/common/TableWriter.h"

#include <csv.h>

namespace parlor {

TableWriter& TableWriter::text(const QString& text) {
    const QByteArray bytes = (needsApostrophe(text) ? u'\'' + text : text).toUtf8();
    // Every separator is quoted, since a reader has to guess which one is in use.
    const bool isPlain = std::ranges::none_of(
        bytes, [](char letter) { return std::string_view(",;\t\"\r\n").find(letter) != std::string_view::npos; });
    if (isPlain)
        return cell(bytes);
    QByteArray quoted(2 * bytes.size() + 2, Qt::Uninitialized);
    quoted.resize(static_cast<qsizetype>(csv_write(quoted.data(), quoted.size(), bytes.data(), bytes.size())));
    return cell(quoted);
}

TableWriter& TableWriter::number(qint64 number) {
    return cell(QByteArray::number(number));
}

TableWriter& TableWriter::number(double number, int decimals) {
    return cell(QByteArray::number(number, 'f', decimals));
}

void TableWriter::endRow() {
    m_bytes += '\n';
    m_inRow = false;
}

void TableWriter::row(const QStringList& texts) {
    for (const QString& each : texts)
        text(each);
    endRow();
}

bool TableWriter::needsApostrophe(QStringView text) {
    // Apostrophes of its own are looked past, so that dropping one on reading always restores the text.
    const auto first = std::ranges::find_if(text, [](QChar letter) { return letter != u'\'' && !letter.isSpace(); });
    return first != text.end() && QStringView(u"=+-@").contains(*first);
}

TableWriter& TableWriter::cell(QByteArrayView bytes) {
    if (std::exchange(m_inRow, true))
        m_bytes += m_separator;
    m_bytes.append(bytes);
    return *this;
}

} // namespace parlor

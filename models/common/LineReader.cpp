#include "models/common/LineReader.h"

#include "models/common/TextFile.h"

#include <algorithm>
#include <array>

namespace parlor {

namespace {

int bytesPerUnit(QStringConverter::Encoding encoding) {
    switch (encoding) {
    case QStringConverter::Utf16LE:
    case QStringConverter::Utf16BE: return 2;
    case QStringConverter::Utf32LE:
    case QStringConverter::Utf32BE: return 4;
    default: return 1;
    }
}

} // namespace

std::optional<TextLine> LineReader::next() {
    do {
        if (m_afterCarriageReturn && m_start < m_pending.size()) {
            m_start += m_pending.at(m_start) == u'\n' ? 1 : 0;
            m_afterCarriageReturn = false;
        }
        const auto end = std::find_if(m_pending.cbegin() + m_start, m_pending.cend(),
                                      [](QChar letter) { return letter == u'\n' || letter == u'\r'; });
        if (end - m_pending.cbegin() - m_start > maxLineLength) {
            m_ended = true;
            m_start = m_pending.size();
            const QString limit = QString::number(maxLineLength);
            return TextLine{++m_linesRead, {}, tr("the line is longer than %1 characters.").arg(limit)};
        }
        if (end != m_pending.cend()) {
            m_afterCarriageReturn = *end == u'\r';
            return takeLine(end - m_pending.cbegin());
        }
    } while (readMore());
    if (m_start < m_pending.size())
        return takeLine(m_pending.size());
    return std::nullopt;
}

bool LineReader::readMore() {
    constexpr qint64 mostAtOnce = 4096;
    std::array<char, mostAtOnce + sizeof(char32_t)> buffer;
    qint64 size = m_ended ? 0 : m_device.readLine(buffer.data(), mostAtOnce);
    m_ended = size <= 0;
    if (m_ended)
        return false;
    if (!m_decoder.isValid()) {
        m_encoding = TextFile::encodingOf(QByteArrayView(buffer.data(), size));
        m_decoder = QStringDecoder(m_encoding);
    }
    // In UTF-16 and UTF-32 a line end has more bytes than the one at which the device stopped.
    while (size % bytesPerUnit(m_encoding) != 0 && m_device.getChar(&buffer[size]))
        ++size;
    m_pending.remove(0, std::exchange(m_start, 0));
    m_pending += QString(m_decoder.decode(QByteArrayView(buffer.data(), size)));
    return true;
}

TextLine LineReader::takeLine(qsizetype end) {
    TextLine line{++m_linesRead, m_pending.sliced(m_start, end - m_start), {}};
    m_start = std::min(end + 1, m_pending.size());
    if (m_decoder.hasError() && line.text.contains(QChar::ReplacementCharacter))
        line.fault = TextFile::encodingFault(m_encoding);
    return line;
}

} // namespace parlor

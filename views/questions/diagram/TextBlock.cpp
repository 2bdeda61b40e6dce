#include "views/questions/diagram/TextBlock.h"

#include <QPainter>

namespace parlor {

namespace {

/// Hinted letters would change their widths with the zoom.
QFont unhinted(QFont font) {
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

TextBlock::TextBlock(const QFont& font, qreal width, int mostLines, qreal longestWord)
    : m_font(unhinted(font)),
      m_metrics(m_font),
      m_width(width),
      m_longestWord(std::max(width, longestWord)),
      m_mostLines(mostLines),
      m_lineHeight(m_metrics.height()) {}

QSizeF TextBlock::sizeOf(const QString& text) const {
    QSizeF size(0, 0);
    for (const Line& line : linesOf(text))
        size = {std::max(size.width(), line.width), size.height() + m_lineHeight};
    return size;
}

QRectF TextBlock::paint(QPainter& painter, const QRectF& area, const QString& text, Qt::AlignmentFlag alignment) const {
    painter.setFont(m_font);
    const auto lines = linesOf(text);
    QRectF row(area.left(), area.top() - m_lineHeight, area.width(), m_lineHeight);
    QRectF used;
    for (const Line& line : lines) {
        QString words = line.text.toString();
        if (&line == &lines.back() && line.text.end() != text.end())
            words = m_metrics.elidedText(words + u'…', Qt::ElideRight, area.width());
        row.translate(0, m_lineHeight);
        painter.drawText(row, static_cast<int>(alignment) | Qt::TextSingleLine | Qt::TextDontClip, words, &used);
    }
    return used;
}

QVarLengthArray<TextBlock::Line, 8> TextBlock::linesOf(QStringView text) const {
    QVarLengthArray<Line, 8> lines;
    while (!text.isEmpty() && lines.size() < m_mostLines) {
        Line letters{{}, 0};
        Line words{{}, 0};
        qsizetype count = 0;
        for (; count < text.size(); ++count) {
            if (text[count] == u' ')
                words = {text.first(count), letters.width};
            const qreal width = letters.width + widthOf(text[count]);
            // Chinese may break between any two letters.
            const bool isInFirstWord = words.text.isEmpty() && text[count].script() != QChar::Script_Han;
            if (width > (isInFirstWord ? m_longestWord : m_width) && count > 0)
                break;
            letters.width = width;
        }
        letters.text = text.first(count);
        lines.append(count == text.size() || words.text.isEmpty() ? letters : words);
        text = text.sliced(lines.back().text.size());
        text = text.sliced(text.startsWith(u' ') ? 1 : 0);
    }
    return lines;
}

qreal TextBlock::widthOf(QChar letter) const {
    // A pair counts in its first half, so that no line ends between the two.
    if (letter.isSurrogate())
        return letter.isHighSurrogate() ? m_lineHeight * 1.1 : 0;
    if (letter.unicode() >= m_latinWidths.size())
        return m_metrics.horizontalAdvance(letter);
    qreal& width = m_latinWidths[letter.unicode()];
    if (width == 0)
        width = m_metrics.horizontalAdvance(letter);
    return width;
}

} // namespace parlor

#pragma once

#include <QFontMetricsF>
#include <QVarLengthArray>

#include <array>

class QPainter;

namespace parlor {

/// Breaks texts of one font into lines. It adds up the letters' widths, since shaping thousands of texts as
/// QTextLayout does takes many frames; only what is painted is shaped.
class TextBlock {
public:
    /// A text that needs more than `mostLines` ends in an ellipsis. A word that is too long for a line stays whole, if
    /// it is no wider than `longestWord`.
    TextBlock(const QFont& font, qreal width, int mostLines, qreal longestWord = 0);

    QSizeF sizeOf(const QString& text) const;
    qreal lineHeight() const { return m_lineHeight; }
    /// From the top of `area`, in the painter's pen. Returns where the last line lies.
    QRectF paint(QPainter& painter, const QRectF& area, const QString& text, Qt::AlignmentFlag alignment) const;

private:
    struct Line {
        QStringView text;
        qreal width;
    };

    QVarLengthArray<Line, 8> linesOf(QStringView text) const;
    qreal widthOf(QChar letter) const;

    QFont m_font;
    QFontMetricsF m_metrics;
    qreal m_width;
    qreal m_longestWord;
    int m_mostLines;
    qreal m_lineHeight;
    mutable std::array<qreal, 256> m_latinWidths{}; ///< 0 until asked for
};

} // namespace parlor

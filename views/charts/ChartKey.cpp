#include "views/charts/ChartKey.h"

#include <QPainter>

namespace parlor {

namespace {

constexpr qreal signWidth = 16;
constexpr qreal signGap = 5;
constexpr qreal entryGap = 14;

/// An empty rectangle leaves that part out.
struct KeyPlaces {
    QRectF plot;
    QRectF across;
    QRectF up;
    QList<QRectF> entries;
};

KeyPlaces placeKey(const ChartKey& key, const QRectF& area, const QFontMetricsF& metrics) {
    const qreal line = metrics.height();
    KeyPlaces places{area, {}, {}, {}};
    const auto takeLine = [&] {
        places.plot.setBottom(places.plot.bottom() - line);
        return QRectF(area.x(), places.plot.bottom(), area.width(), line);
    };
    const auto hasLineToSpare = [&] { return places.plot.height() - line >= key.leastLines * line; };

    QRectF rest;
    for (const LegendEntry& entry : key.legend) {
        const qreal width = std::min(signWidth + signGap + metrics.horizontalAdvance(entry.meaning) + 1, area.width());
        if (width > rest.width()) {
            if (!hasLineToSpare())
                break;
            for (QRectF& earlier : places.entries)
                earlier.translate(0, -line);
            rest = takeLine();
            rest.moveBottom(area.bottom());
        }
        places.entries.append({rest.topLeft(), QSizeF(width, line)});
        rest.setLeft(rest.left() + width + entryGap);
    }
    if (!key.across.isEmpty()) {
        if (!places.entries.isEmpty() && places.entries.front().y() == rest.y() &&
            metrics.horizontalAdvance(key.across) < rest.width())
            places.across = rest;
        else if (hasLineToSpare())
            places.across = takeLine();
    }
    if (!key.up.isEmpty() && area.height() >= 6 * line && area.width() >= 12 * line) {
        places.up = QRectF(area.x(), area.y(), line, places.plot.height());
        places.plot.setLeft(area.x() + line + 3);
    }
    return places;
}

void paintSign(QPainter& painter, const QRectF& box, ChartSign sign, const Theme& theme) {
    const QColor ink = inkOf(sign, theme);
    const QPointF centre = box.center();
    switch (sign) {
    case ChartSign::Bar:
    case ChartSign::SecondBar:
    case ChartSign::Band: return painter.fillRect(QRectF(box.x(), centre.y() - 5, box.width(), 10), ink);
    case ChartSign::Tick: return painter.fillRect(QRectF(box.right() - 4, centre.y() - 6, 2, 12), ink);
    case ChartSign::Alert: painter.setPen(QPen(ink, 9, Qt::SolidLine, Qt::RoundCap)); return painter.drawPoint(centre);
    default:
        painter.setPen(sign == ChartSign::Dashes ? QPen(ink, 1.2, Qt::DashLine) : QPen(ink, 2));
        painter.drawLine(QLineF(box.left(), centre.y(), box.right(), centre.y()));
    }
}

} // namespace

QColor inkOf(ChartSign sign, const Theme& theme) {
    switch (sign) {
    case ChartSign::Bar: return withAlpha(theme.accent, 0.55);
    case ChartSign::SecondBar: return withAlpha(theme.quietText, 0.4);
    case ChartSign::Line: return theme.accent;
    case ChartSign::Dashes: return theme.quietText;
    case ChartSign::Band: return theme.selection;
    case ChartSign::Alert: return theme.bad;
    default: return theme.text;
    }
}

QRectF ChartKey::plotArea(const QRectF& area, const QFont& font) const {
    return placeKey(*this, area, QFontMetricsF(font)).plot;
}

void ChartKey::paint(QPainter& painter, const QRectF& area, const QFont& font, const Theme& theme) const {
    const QFontMetricsF metrics(font);
    const KeyPlaces places = placeKey(*this, area, metrics);
    const auto write = [&](const QRectF& box, Qt::Alignment alignment, const QString& text) {
        painter.setPen(theme.quietText);
        painter.drawText(box, alignment | Qt::AlignVCenter, metrics.elidedText(text, Qt::ElideRight, box.width()));
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font);
    for (int entry = 0; entry < places.entries.size(); ++entry) {
        const QRectF& box = places.entries[entry];
        paintSign(painter, {box.topLeft(), QSizeF(signWidth, box.height())}, legend[entry].sign, theme);
        write(box.adjusted(signWidth + signGap, 0, 0, 0), Qt::AlignLeft, legend[entry].meaning);
    }
    if (!places.across.isEmpty())
        write(places.across, places.across.width() < area.width() ? Qt::AlignRight : Qt::AlignHCenter, across);
    if (!places.up.isEmpty()) {
        painter.translate(places.up.bottomLeft());
        painter.rotate(-90);
        write({{}, places.up.size().transposed()}, Qt::AlignHCenter, up);
    }
    painter.restore();
}

} // namespace parlor

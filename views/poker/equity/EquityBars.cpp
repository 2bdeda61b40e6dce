#include "views/poker/equity/EquityBars.h"

#include "models/poker/equity/study/EquityTables.h"
#include "models/poker/equity/study/EquityWords.h"
#include "views/common/controls/Controls.h"

#include <QPainter>

namespace parlor {

EquityBars::EquityBars(FigureTable& players, QWidget* parent)
    : ChartView(EquityTables::Equity, parent), m_players(players) {
    ChartView::setModel(&players);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void EquityBars::paintPlot(QPainter& painter, const QRectF& area, const Theme& theme) const {
    for (int player = 0; player < m_players.rowCount(); ++player)
        paintPlayer(painter, rectIn(area, m_players.index(player, 0)).adjusted(4, 0, -4, -2), player, theme);
}

QModelIndex EquityBars::indexIn(const QRectF& area, const QPointF& point) const {
    const auto player = static_cast<int>((point.y() - area.y()) / rectIn(area, m_players.index(0, 0)).height());
    return area.contains(point) ? m_players.index(player, EquityTables::Equity) : QModelIndex();
}

QRectF EquityBars::rectIn(const QRectF& area, const QModelIndex& index) const {
    const qreal height = std::min(area.height() / std::max(1, m_players.rowCount()), 5.0 * textUnit());
    return {area.x(), area.y() + index.row() * height, area.width(), height};
}

void EquityBars::paintPlayer(QPainter& painter, const QRectF& lane, int player, const Theme& theme) const {
    const auto shareOf = [&](int column) { return *m_players.share(player, column); };
    const bool isSubject = selectionModel()->isRowSelected(player);
    QRectF words(lane.topLeft(), QSizeF(lane.width(), textUnit() + 1));
    const auto write = [&](const QString& text, const QFont& letters, const QColor& ink, Qt::Alignment side) {
        painter.setFont(letters);
        painter.setPen(ink);
        const qreal width = QFontMetricsF(letters).horizontalAdvance(text);
        if (width <= words.width())
            painter.drawText(words, side | Qt::AlignVCenter | Qt::TextDontClip, text);
        words.adjust(side == Qt::AlignLeft ? width + 8 : 0, 0, side == Qt::AlignLeft ? 0 : -width - 8, 0);
    };
    write((shareOf(EquityTables::Margin) > 0 ? "≈" : "") + EquityWords::share(shareOf(EquityTables::Equity)),
          strongFont(font()), theme.text, Qt::AlignRight);
    write(m_players.index(player, EquityTables::Name).data().toString(), font(), isSubject ? theme.accent : theme.text,
          Qt::AlignLeft);
    const QString parts =
        tr("wins %1 · ties %2")
            .arg(EquityWords::share(shareOf(EquityTables::Win)), EquityWords::share(shareOf(EquityTables::Tie)));
    write(parts, fontThatFits(labelFont(), parts, words.width()), theme.quietText, Qt::AlignLeft);

    const QRectF track(lane.x(), words.bottom(), lane.width(), std::max(4.0, 0.7 * (lane.bottom() - words.bottom())));
    const auto stretch = [&](double from, double length) {
        return QRectF(track.x() + from * track.width(), track.y(), length * track.width(), track.height());
    };
    painter.fillRect(track, theme.window);
    painter.fillRect(stretch(0, shareOf(EquityTables::Win)), isSubject ? theme.accent : inkOf(ChartSign::Bar, theme));
    painter.fillRect(stretch(shareOf(EquityTables::Win), shareOf(EquityTables::Tie)),
                     inkOf(ChartSign::SecondBar, theme));
    painter.fillRect(stretch(shareOf(EquityTables::Equity), 0).adjusted(-1, -1, 1, 1), theme.text);
}

} // namespace parlor

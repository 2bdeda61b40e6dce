#include "views/poker/equity/EquityMap.h"

#include "models/poker/equity/study/EquityTables.h"
#include "views/common/style/StyleShapes.h"

namespace parlor {

namespace {

constexpr int mapColumns = Card::rankCount;

/// Only what is certain reads 0 or 100.
QString wholePercent(double share) {
    return QString::number(share == 0 || share == 1 ? qRound(100 * share) : std::clamp(qRound(100 * share), 1, 99));
}

} // namespace

QFont fontForCells(const QFont& font, const QSizeF& cell, int lines) {
    const int usual = QFontInfo(font).pixelSize();
    const qreal byWidth = usual * (cell.width() - 2) / QFontMetricsF(font).horizontalAdvance(QStringLiteral("AQo"));
    QFont fitted = font;
    fitted.setPixelSize(std::clamp(static_cast<int>(std::min(byWidth, 0.85 * cell.height() / lines)), 1, usual));
    return fitted;
}

EquityMap::EquityMap(FigureTable& table, QWidget* parent) : ChartView(EquityTables::Equity, parent), m_table(table) {
    ChartView::setModel(&table);
}

void EquityMap::setEvenShare(double share) {
    m_evenShare = share;
    redraw();
}

void EquityMap::paintPlot(QPainter& painter, const QRectF& area, const Theme& theme) const {
    constexpr qreal leastHeightOfTwoLines = 21;
    if (m_table.rowCount() == 0)
        return;
    const bool showsNumbers = cellSize(area).height() >= leastHeightOfTwoLines;
    painter.setFont(fontForCells(font(), cellSize(area), showsNumbers ? 2 : 1));
    const qreal lineHeight = painter.font().pixelSize() * 1.1;
    for (int row = 0; row < m_table.rowCount(); ++row) {
        const QModelIndex index = m_table.index(row, EquityTables::Name);
        const QRectF cell = rectIn(area, index).adjusted(0.5, 0.5, -0.5, -0.5);
        const std::optional<double> equity = m_table.share(row, EquityTables::Equity);
        if (equity) {
            const double lead = *equity - m_evenShare;
            const QColor tint = lead >= 0 ? theme.good : theme.bad;
            painter.fillRect(cell, withAlpha(tint, 0.06 + 0.26 * lead / (lead >= 0 ? 1 - m_evenShare : -m_evenShare)));
            painter.fillRect(cell.adjusted(0, (1 - *equity) * cell.height(), 0, 0), withAlpha(tint, 0.2));
        }
        if (m_table.share(row, EquityTables::Turning) > 0)
            shapes::roundedBox(painter, cell, 2, {}, theme.text, 1.2);
        const auto write = [&](const QString& text, qreal lines) {
            painter.drawText(cell.translated(0, lines * lineHeight), Qt::AlignCenter | Qt::TextDontClip, text);
        };
        painter.setPen(equity ? theme.text : theme.quietText);
        write(index.data().toString(), showsNumbers ? -0.5 : 0);
        if (equity && showsNumbers)
            write(wholePercent(*equity), 0.5);
    }
}

QModelIndex EquityMap::indexIn(const QRectF& area, const QPointF& point) const {
    const auto column = static_cast<int>((point.x() - area.x()) / cellSize(area).width());
    const auto line = static_cast<int>((point.y() - area.y()) / cellSize(area).height());
    return area.contains(point) && column < mapColumns ? m_table.index(line * mapColumns + column, EquityTables::Equity)
                                                       : QModelIndex();
}

QRectF EquityMap::rectIn(const QRectF& area, const QModelIndex& index) const {
    const QSizeF cell = cellSize(area);
    const int line = index.row() / mapColumns;
    return {area.topLeft() + QPointF(index.row() % mapColumns * cell.width(), line * cell.height()), cell};
}

QModelIndex EquityMap::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    if ((action != MoveUp && action != MoveDown) || !currentIndex().isValid())
        return ChartView::moveCursor(action, modifiers);
    const QModelIndex next =
        m_table.index(currentIndex().row() + (action == MoveUp ? -mapColumns : mapColumns), EquityTables::Equity);
    return next.isValid() ? next : currentIndex();
}

QSizeF EquityMap::cellSize(const QRectF& area) const {
    const qreal width = area.width() / mapColumns;
    return {width, std::min(2 * width, area.height() / std::max(1, m_table.rowCount() / mapColumns))};
}

} // namespace parlor

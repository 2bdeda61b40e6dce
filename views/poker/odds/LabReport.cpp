#include "views/poker/odds/LabReport.h"

#include "views/charts/ChartView.h"
#include "views/common/controls/Controls.h"

#include <QDate>
#include <QGuiApplication>
#include <QPainter>

#include <numeric>

namespace parlor {

namespace {

/// Fills a sheet from the top down.
class ReportSheet {
public:
    ReportSheet(QPainter& painter, const QRectF& area, const Theme& theme)
        : m_painter(painter), m_rest(area), m_theme(theme) {}

    void write(const QString& text, const QFont& font, const QColor& ink) {
        m_painter.setFont(font);
        m_painter.setPen(ink);
        QRectF used;
        m_painter.drawText(m_rest, Qt::TextWordWrap, text, &used);
        m_rest.setTop(used.bottom() + 5);
    }

    /// Returns how many columns found no room.
    int addTable(const QAbstractItemModel& table, QFont font) {
        QList<qreal> widths = widthsOf(table, font);
        const auto spare = [&] { return m_rest.width() - std::accumulate(widths.begin(), widths.end(), 0.0); };
        for (int step = 0; step < 4 && spare() < 0; ++step) {
            font = scaledFont(font, 0.93);
            widths = widthsOf(table, font);
        }
        while (spare() < 0 && widths.size() > 1)
            widths.removeLast();
        const qreal share = spare() / static_cast<qreal>(widths.size());
        const qreal height = QFontMetricsF(font).height() + 6;
        m_painter.setFont(font);
        m_rest.setTop(m_rest.top() + 8);
        for (int row = -1; row < table.rowCount(); ++row) {
            m_painter.setPen(row < 0 ? m_theme.quietText : m_theme.text);
            QRectF cell(m_rest.topLeft(), QSizeF(0, height));
            for (int column = 0; column < widths.size(); ++column) {
                cell.setRect(cell.right(), cell.y(), widths[column] + share, height);
                m_painter.drawText(cell.adjusted(cellMargin, 0, -cellMargin, 0),
                                   valueAt(table, row, column, Qt::TextAlignmentRole).toInt(),
                                   valueAt(table, row, column, Qt::DisplayRole).toString());
            }
            m_rest.setTop(cell.bottom());
            m_painter.fillRect(QRectF(m_rest.topLeft(), QSizeF(m_rest.width(), row < 0 ? 1.2 : 0.5)), m_theme.line);
        }
        m_rest.setTop(m_rest.top() + 5);
        return filledColumnsOf(table) - static_cast<int>(widths.size());
    }

    void addFigures(const QList<LabReport::Figure>& figures) {
        constexpr qreal gap = 18;
        const qreal height = std::min(m_rest.height() / static_cast<qreal>(std::max<qsizetype>(1, figures.size())),
                                      m_rest.width() * 0.6);
        for (const LabReport::Figure& figure : figures) {
            figure(m_painter, QRectF(m_rest.x(), m_rest.y() + gap, m_rest.width(), height - gap), m_theme);
            m_rest.setTop(m_rest.top() + height);
        }
    }

private:
    static constexpr qreal cellMargin = 6;

    static QVariant valueAt(const QAbstractItemModel& table, int row, int column, int role) {
        return row < 0 ? table.headerData(column, Qt::Horizontal, role) : table.index(row, column).data(role);
    }

    /// Without the empty ones at the end, such as the tallies keep for the next group.
    static int filledColumnsOf(const QAbstractItemModel& table) {
        for (int column = table.columnCount() - 1; column > 0; --column) {
            for (int row = 0; row < table.rowCount(); ++row) {
                if (!valueAt(table, row, column, Qt::DisplayRole).toString().isEmpty())
                    return column + 1;
            }
        }
        return table.columnCount();
    }

    static QList<qreal> widthsOf(const QAbstractItemModel& table, const QFont& font) {
        const QFontMetricsF metrics(font);
        QList<qreal> widths(filledColumnsOf(table));
        for (int column = 0; column < widths.size(); ++column) {
            for (int row = -1; row < table.rowCount(); ++row) {
                const QString text = valueAt(table, row, column, Qt::DisplayRole).toString();
                widths[column] = std::max(widths[column], metrics.horizontalAdvance(text) + 2 * cellMargin + 1);
            }
        }
        return widths;
    }

    QPainter& m_painter;
    QRectF m_rest;
    const Theme& m_theme;
};

} // namespace

Picture LabReport::picture() const {
    const auto paint = [report = *this](QPainter& painter, const QRectF& area, const Theme& theme) {
        constexpr int mostRows = 16;
        // A larger system font must not push the figures off the sheet.
        const qreal growth = fontGrowth();
        const QRectF inside = QRectF({}, area.size() * growth).marginsRemoved(QMarginsF(52, 46, 52, 46) * growth);
        painter.scale(1 / growth, 1 / growth);
        const QFont font = scaledFont(QGuiApplication::font(), 0.93);
        ReportSheet sheet(painter, inside, theme);
        sheet.write(report.title, strongFont(font, 1.7), theme.text);
        for (const QString& paragraph : report.paragraphs)
            sheet.write(paragraph, font, theme.text);
        if (report.table && report.table->rowCount() > 0 && report.table->rowCount() <= mostRows) {
            if (const int leftOut = sheet.addTable(*report.table, font); leftOut > 0)
                sheet.write(tr("The page has no room for %n more column(s).", nullptr, leftOut), font, theme.quietText);
        }
        sheet.addFigures(report.figures);
        painter.setFont(scaledFont(font, 0.85));
        painter.setPen(theme.quietText);
        painter.drawText(inside.adjusted(0, 0, 0, 24 * growth), Qt::AlignRight | Qt::AlignBottom,
                         QStringLiteral("Parlor · ") + QLocale().toString(QDate::currentDate(), QLocale::LongFormat));
    };
    return {title, QPageSize::size(QPageSize::A4, QPageSize::Inch) * pixelsPerInch(), paint};
}

LabReport::Figure figureOf(const ChartView& chart) {
    return [&chart](QPainter& painter, const QRectF& area, const Theme& theme) {
        painter.setFont(strongFont(chart.font()));
        painter.setPen(theme.text);
        QRectF used;
        painter.drawText(area, Qt::TextWordWrap, chart.accessibleName(), &used);
        chart.paintChart(painter, area.adjusted(0, used.height() + 6, 0, 0), theme);
    };
}

} // namespace parlor

#include "views/common/controls/Columns.h"

#include "views/common/controls/Controls.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QTableView>

#include <numeric>

namespace parlor {

namespace {

/// The width of the longer line, when `title` is broken at its best space.
int widthOnTwoLines(const QFontMetrics& metrics, const QString& title) {
    int least = metrics.horizontalAdvance(title);
    for (qsizetype space = title.indexOf(' '); space >= 0; space = title.indexOf(' ', space + 1)) {
        least = std::min(least, std::max(metrics.horizontalAdvance(title.first(space)),
                                         metrics.horizontalAdvance(title.sliced(space + 1))));
    }
    return least;
}

} // namespace

void fitColumns(QTableView& table, const QList<int>& contents, const QList<int>& dispensable) {
    QHeaderView& header = *table.horizontalHeader();
    const QFontMetrics metrics = header.fontMetrics();
    const int margins = 2 * header.style()->pixelMetric(QStyle::PM_HeaderMargin, nullptr, &header) + 2;
    const auto titleOf = [&](int column) { return table.model()->headerData(column, Qt::Horizontal).toString(); };
    const auto sumOf = [](const QList<int>& widths) { return std::accumulate(widths.begin(), widths.end(), 0); };
    // As if the scroll bar were always there. Else its coming would change the titles, and so whether it is needed.
    const int room = table.maximumViewportSize().width() - table.verticalScrollBar()->sizeHint().width();

    QList<int> oneLine;
    QList<int> widths;
    for (int column = 0; column < contents.size(); ++column) {
        const bool isLeftOut = table.isColumnHidden(column) && !dispensable.contains(column);
        const QString title = titleOf(column);
        oneLine.append(isLeftOut ? 0 : std::max(contents[column], metrics.horizontalAdvance(title) + margins));
        widths.append(isLeftOut ? 0 : std::max(contents[column], widthOnTwoLines(metrics, title) + margins));
    }
    for (const int column : dispensable) {
        const bool makesWay = sumOf(widths) > room;
        table.setColumnHidden(column, makesWay);
        if (makesWay)
            widths[column] = oneLine[column] = 0;
    }
    const bool needsTwoLines = sumOf(oneLine) > room && widths != oneLine;
    if (!needsTwoLines)
        widths = oneLine;
    const int spare = std::max(0, table.viewport()->width() - sumOf(widths));
    const int share = spare / std::max(1, header.count() - header.hiddenSectionCount());
    for (int column = 0; column < widths.size(); ++column)
        header.resizeSection(column, widths[column] + share);
    // Last, as it resizes the viewport, whose owner then calls again.
    header.setFixedHeight((needsTwoLines ? 2 : 1) * metrics.lineSpacing() + textUnit() * 3 / 5);
}

} // namespace parlor

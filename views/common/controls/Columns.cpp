#include "views/common/controls/Columns.h"

#include "views/common/controls/Controls.h"

#include <QHeaderView>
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
    const auto spareWith = [&](const QList<int>& widths) {
        return table.viewport()->width() - std::accumulate(widths.begin(), widths.end(), 0);
    };

    QList<int> oneLine;
    QList<int> widths;
    for (int column = 0; column < contents.size(); ++column) {
        oneLine.append(std::max(contents[column], metrics.horizontalAdvance(titleOf(column)) + margins));
        widths.append(std::max(contents[column], widthOnTwoLines(metrics, titleOf(column)) + margins));
    }
    for (const int column : dispensable) {
        const bool makesWay = spareWith(widths) < 0;
        table.setColumnHidden(column, makesWay);
        if (makesWay)
            widths[column] = oneLine[column] = 0;
    }
    const bool needsTwoLines = spareWith(oneLine) < 0 && widths != oneLine;
    if (!needsTwoLines)
        widths = oneLine;
    const int share = std::max(0, spareWith(widths)) / std::max(1, header.count() - header.hiddenSectionCount());
    for (int column = 0; column < widths.size(); ++column)
        header.resizeSection(column, widths[column] + share);
    // Last, as it resizes the viewport, whose owner then calls again.
    header.setFixedHeight((needsTwoLines ? 2 : 1) * metrics.lineSpacing() + textUnit() * 3 / 5);
}

} // namespace parlor

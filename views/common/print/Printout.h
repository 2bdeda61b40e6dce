#pragma once

#include "models/common/Result.h"

#include <QPageLayout>

#include <functional>

class QPainter;

namespace parlor {

/// Something laid out for one size of paper. Lengths are the screen's pixels, so text is measured as in a widget.
struct Pages {
    int count = 1;
    /// Paints one page, on white and in Theme::light(), with the origin at the corner of the margins.
    std::function<void(QPainter&, int page)> paint;
    /// How many pages lie side by side when they are joined, as a poster's do.
    int columns = 1;
    /// What the person should know before printing, such as that the letters are too small to read.
    QString remark{};
};

/// What can go on paper.
struct Printout {
    /// Names the document, and the file that is suggested for it.
    QString title;
    /// Lays it out for the room within a page's margins. A failure says why it does not fit.
    std::function<Result<Pages>(QSizeF room)> layOut;
    QPageLayout::Orientation orientation = QPageLayout::Portrait;
};

/// The screen's pixels in an inch.
int pixelsPerInch();
/// A sheet with margins that any printer leaves alone.
QPageLayout sheetOf(const QPageSize& size, QPageLayout::Orientation orientation);
QSizeF roomOn(const QPageLayout& sheet);

} // namespace parlor

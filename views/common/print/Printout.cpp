#include "views/common/print/Printout.h"

#include <QImage>

namespace parlor {

int pixelsPerInch() {
    return QImage(1, 1, QImage::Format_RGB32).logicalDpiX();
}

QPageLayout sheetOf(const QPageSize& size, QPageLayout::Orientation orientation) {
    return {size, orientation, QMarginsF(14, 14, 14, 14), QPageLayout::Millimeter};
}

QSizeF roomOn(const QPageLayout& sheet) {
    return sheet.paintRectPixels(pixelsPerInch()).size();
}

} // namespace parlor

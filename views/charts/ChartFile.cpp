#include "views/charts/ChartFile.h"

#include "models/common/SafeSave.h"
#include "views/common/controls/Controls.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>

namespace parlor {

namespace {

constexpr QSize sheetSize(800, 480);

void paintSheet(const ChartFile& chart, QPaintDevice& device) {
    const Theme& theme = Theme::light();
    QPainter painter(&device);
    painter.fillRect(QRect({}, sheetSize), theme.card);
    QRectF area = QRectF({}, sheetSize).adjusted(28, 22, -28, -22);
    const auto writeLine = [&](const QString& text, const QFont& font, const QColor& ink) {
        painter.setFont(font);
        painter.setPen(ink);
        QRectF used;
        painter.drawText(area, Qt::TextWordWrap, text, &used);
        area.setTop(used.bottom() + 2);
    };
    writeLine(chart.title, strongFont(QGuiApplication::font(), 1.3), theme.text);
    writeLine(chart.caption, QGuiApplication::font(), theme.quietText);
    chart.paintChart(painter, area.adjusted(0, 14, 0, 0), theme);
}

} // namespace

Status ChartFile::save(const QString& path, Format format) const {
    constexpr int pixelRatio = 2;
    QImage image(sheetSize * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (format == Format::Png) {
        paintSheet(*this, image);
        image.save(&bytes, "PNG");
    } else {
        // At the screen's resolution, by which the charts measure their text.
        QPdfWriter pdf(&bytes);
        pdf.setTitle(title);
        pdf.setResolution(image.logicalDpiX());
        pdf.setPageSize(QPageSize(QSizeF(sheetSize) / pdf.resolution(), QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintSheet(*this, pdf);
    }
    return SafeSave::save(path, bytes.data());
}

} // namespace parlor

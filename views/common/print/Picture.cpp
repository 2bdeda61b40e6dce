#include "views/common/print/Picture.h"

#include "models/common/SafeSave.h"
#include "views/common/Dialogs.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>

#include <cmath>

namespace parlor {

namespace {

void paintScaled(const Picture& picture, QPainter& painter, qreal scale) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.scale(scale, scale);
    picture.paint(painter, QRectF({}, picture.size), Theme::light());
}

void writePdf(const Picture& picture, QIODevice& file) {
    constexpr qreal mostInches = 200; // what readers of PDF open
    const QSizeF inches = picture.size / pixelsPerInch();
    const qreal scale = std::min(1.0, mostInches / std::max(inches.width(), inches.height()));
    QPdfWriter pdf(&file);
    pdf.setTitle(picture.title);
    pdf.setResolution(pixelsPerInch());
    pdf.setPageSize(QPageSize(inches * scale, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    QPainter painter(&pdf);
    paintScaled(picture, painter, scale);
}

} // namespace

QImage Picture::image() const {
    constexpr qreal mostPixels = 40e6;
    constexpr qreal longestSide = 32000; // QPainter paints no further
    const qreal scale = std::min({2.0, std::sqrt(mostPixels / (size.width() * size.height())),
                                  longestSide / std::max(size.width(), size.height())});
    QImage painted((size * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    painted.fill(Theme::light().paper);
    QPainter painter(&painted);
    paintScaled(*this, painter, scale);
    painter.end();
    return painted;
}

void Picture::copyToClipboard() const {
    QGuiApplication::clipboard()->setImage(image());
}

Status Picture::save(const QString& path) const {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (path.endsWith(".pdf", Qt::CaseInsensitive))
        writePdf(*this, bytes);
    else if (!image().save(&bytes, "PNG"))
        return Failure{tr("There is not enough memory for so large a picture. Save it as a PDF.")};
    return SafeSave::save(path, bytes.data());
}

void Picture::askToSave(QWidget* parent, const std::function<void(const Result<QString>& path)>& done) const {
    chooseFileToSave(parent, tr("Save as PNG or PDF"), fileNameFor(title, "png"),
                     tr("PNG pictures (*.png)") + ";;" + tr("PDF documents (*.pdf)"),
                     [picture = *this, done](const QString& path) {
                         const Status saved = picture.save(path);
                         done(saved ? Result<QString>(path) : saved.failure());
                     });
}

Printout Picture::onOnePage() const {
    const auto layOut = [picture = *this](QSizeF room) -> Result<Pages> {
        const qreal scale = std::min(room.width() / picture.size.width(), room.height() / picture.size.height());
        return Pages{.paint = [picture, room, scale](QPainter& painter, int) {
            painter.translate((room.width() - picture.size.width() * scale) / 2, 0);
            paintScaled(picture, painter, scale);
        }};
    };
    return {title, layOut, size.width() > size.height() ? QPageLayout::Landscape : QPageLayout::Portrait};
}

QString fileNameFor(const QString& title, const QString& suffix) {
    const QString name = QString(title).replace(QRegularExpression(R"([\\/:*?"<>|])"), " ").simplified().left(60);
    return (name.isEmpty() ? QString("Parlor") : name) + u'.' + suffix;
}

} // namespace parlor

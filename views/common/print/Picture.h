#pragma once

#include "views/common/print/Printout.h"
#include "views/common/style/Theme.h"

#include <QCoreApplication>
#include <QImage>

class QWidget;

namespace parlor {

/// One painting for a report, a slide or a sheet of paper. It is always on white, in the light theme.
struct Picture {
    Q_DECLARE_TR_FUNCTIONS(Picture)

public:
    /// Names the document, and the file that is suggested for it. It is not painted.
    QString title;
    /// In the screen's pixels.
    QSizeF size;
    std::function<void(QPainter&, const QRectF&, const Theme&)> paint;

    /// Twice as sharp as the screen, or as sharp as 40 million pixels allow.
    QImage image() const;
    void copyToClipboard() const;
    /// A PDF of the picture's own size if `path` ends in ".pdf", or else a PNG. A failure leaves an old file whole.
    Status save(const QString& path) const;
    /// Asks for a name and a format, and saves. `done` gets the file's path or the failure; cancelling calls nothing.
    void askToSave(QWidget* parent, const std::function<void(const Result<QString>& path)>& done) const;
    /// The picture as large as one page allows, turned the way that suits its shape.
    Printout onOnePage() const;
};

/// `title` without what a file's name cannot hold, and with `suffix`.
QString fileNameFor(const QString& title, const QString& suffix);

} // namespace parlor

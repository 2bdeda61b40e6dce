#pragma once

#include "models/common/Result.h"
#include "views/common/style/Theme.h"

#include <QRectF>

#include <functional>

namespace parlor {

/// A chart under a title and a caption, as a picture for a report or a slide: in the light theme, at a fixed size.
struct ChartFile {
    enum class Format { Png, Pdf };

    QString title;
    QString caption;
    /// A chart's paintChart().
    std::function<void(QPainter&, const QRectF&, const Theme&)> paintChart;

    /// A failure leaves an old file as it was.
    Status save(const QString& path, Format format) const;
};

} // namespace parlor

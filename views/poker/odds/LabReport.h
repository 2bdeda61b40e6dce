#pragma once

#include "views/common/print/Picture.h"

class QAbstractItemModel;

namespace parlor {

/// What a tab of the odds page has to say, on one sheet of paper.
struct LabReport {
    Q_DECLARE_TR_FUNCTIONS(LabReport)

public:
    using Figure = std::function<void(QPainter&, const QRectF&, const Theme&)>;

    QString title;
    QStringList paragraphs; ///< the first says what was dealt, and from which seed
    /// Left out of the sheet if it is long.
    const QAbstractItemModel* table = nullptr;
    QList<Figure> figures = {};

    /// The size of A4. It paints the table and the figures as they are at that moment.
    Picture picture() const;
};

class ChartView;
LabReport::Figure figureOf(const ChartView& chart);

} // namespace parlor

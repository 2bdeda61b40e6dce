#pragma once

#include "views/common/print/Printout.h"

#include <QPixmap>
#include <QWidget>

namespace parlor {

/// Shows one page as it will be printed, or a poster's pages as they will hang. Only what is shown is painted.
class PaperView : public QWidget {
    Q_OBJECT

public:
    explicit PaperView(QWidget* parent = nullptr);

    /// Shows `count` pages from `first` on, in their columns.
    void showPages(const QPageLayout& sheet, const Pages& pages, int first, int count);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintSheets(QPainter& painter) const;

    QPageLayout m_sheet;
    Pages m_pages;
    int m_first = 0;
    int m_count = 0;
    QPixmap m_painted;
};

} // namespace parlor

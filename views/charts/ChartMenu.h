#pragma once

#include "views/common/print/Picture.h"

#include <QMenu>

namespace parlor {

class ChartView;

/// The chart under its title and caption, at a size that suits a slide.
Picture pictureOf(const ChartView& chart);

/// The commands that every chart has. Each is named after the chart, with "FullScreen", "Copy", "Print" or "Save"
/// added.
class ChartMenu : public QMenu {
    Q_OBJECT

public:
    /// The chart's one menu, which it owns. A page may give it a title, and add it to a menu of its own.
    static ChartMenu* of(ChartView& chart);

private:
    explicit ChartMenu(ChartView& chart);

    void addCommand(const QString& name, const QString& text, const std::function<void()>& run);

    ChartView& m_chart;
};

} // namespace parlor

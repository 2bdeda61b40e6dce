#include "views/charts/ChartMenu.h"

#include "views/charts/ChartScreen.h"
#include "views/charts/ChartView.h"
#include "views/common/Page.h"
#include "views/common/controls/Controls.h"
#include "views/common/print/PrintPreview.h"

#include <QPainter>

namespace parlor {

Picture pictureOf(const ChartView& chart) {
    return {chart.accessibleName(), QSizeF(800, 480) * fontGrowth(),
            [&chart](QPainter& painter, const QRectF& area, const Theme& theme) {
                chart.paintTitled(painter, area.adjusted(28, 22, -28, -22), theme);
            }};
}

ChartMenu* ChartMenu::of(ChartView& chart) {
    auto* menu = chart.findChild<ChartMenu*>();
    return menu ? menu : new ChartMenu(chart);
}

ChartMenu::ChartMenu(ChartView& chart) : QMenu(&chart), m_chart(chart) {
    addCommand("FullScreen", tr("Show &full screen"), [&chart] { (new ChartScreen(chart))->showFullScreen(); });
    addCommand("Copy", tr("&Copy as picture"), [&chart] {
        pictureOf(chart).copyToClipboard();
        Page::tell(chart, tr("The chart is on the clipboard."));
    });
    addCommand("Print", tr("&Print…"), [&chart] { (new PrintPreview(pictureOf(chart).onOnePage(), &chart))->open(); });
    addCommand("Save", tr("&Save as picture…"), [&chart] {
        pictureOf(chart).askToSave(&chart, [&chart](const Result<QString>& path) { Page::tellSaved(chart, path); });
    });
}

void ChartMenu::addCommand(const QString& name, const QString& text, const std::function<void()>& run) {
    QAction* action = makeAction(m_chart.objectName() + name, text, {}, this);
    connect(action, &QAction::triggered, this, run);
    addAction(action);
}

} // namespace parlor

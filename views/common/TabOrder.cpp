#include "views/common/TabOrder.h"

#include <QLayout>
#include <QRadioButton>

#include <algorithm>

namespace parlor {

namespace {

QWidgetList widgetsLaidOutBy(const QLayout& layout) {
    QWidgetList widgets;
    for (int place = 0; place < layout.count(); ++place) {
        QLayoutItem* item = layout.itemAt(place);
        if (item->widget())
            widgets.append(item->widget());
        else if (item->layout())
            widgets.append(widgetsLaidOutBy(*item->layout()));
    }
    return widgets;
}

void collectTabStops(const QWidget& holder, QWidgetList& stops) {
    QWidgetList parts = holder.layout() ? widgetsLaidOutBy(*holder.layout()) : QWidgetList();
    for (QWidget* child : holder.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!child->isWindow() && !parts.contains(child))
            parts.append(child);
    }
    for (QWidget* part : std::as_const(parts)) {
        // What takes only clicks, such as the poker table, still holds its place for a Tab that starts there.
        if (part->focusPolicy() != Qt::NoFocus && !part->focusProxy())
            stops.append(part);
        if ((part->focusPolicy() & Qt::TabFocus) == 0)
            collectTabStops(*part, stops);
    }
}

bool takesTab(const QWidget& widget) {
    // The arrow keys move among radio buttons.
    const auto* radio = qobject_cast<const QRadioButton*>(&widget);
    return widget.isVisible() && widget.isEnabled() && (widget.focusPolicy() & Qt::TabFocus) != 0 &&
           (!radio || radio->isChecked());
}

} // namespace

bool moveFocusByLayout(const QWidget& holder, bool forwards) {
    QWidgetList stops;
    collectTabStops(holder, stops);
    QWidget* start = holder.window()->focusWidget();
    while (start && !stops.contains(start))
        start = start->parentWidget();
    if (!forwards)
        std::ranges::reverse(stops);
    std::ranges::rotate(stops, stops.begin() + stops.indexOf(start) + 1);
    const auto next = std::ranges::find_if(stops, [](const QWidget* stop) { return takesTab(*stop); });
    if (next == stops.end())
        return false;
    holder.window()->setAttribute(Qt::WA_KeyboardFocusChange);
    (*next)->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace parlor

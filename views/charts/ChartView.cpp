#include "views/charts/ChartView.h"

#include <QHeaderView>

namespace parlor {

ChartView::ChartView(int valueColumn, QWidget* parent) : QuietView(parent), m_valueColumn(valueColumn) {
    setFrameShape(QFrame::NoFrame);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setAutoScroll(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->hide();
    verticalHeader()->hide();
}

bool ChartView::showsFocus() const {
    return hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
}

QModelIndex ChartView::moveCursor(CursorAction action, Qt::KeyboardModifiers /*modifiers*/) {
    const int last = model()->rowCount() - 1;
    if (last < 0)
        return {};
    int row = currentIndex().row();
    switch (action) {
    case MoveUp:
    case MoveLeft:
    case MovePrevious: --row; break;
    case MoveHome:
    case MovePageUp: row = 0; break;
    case MoveEnd:
    case MovePageDown: row = last; break;
    default: ++row;
    }
    return model()->index(std::clamp(row, 0, last), m_valueColumn);
}

} // namespace parlor

#pragma once

#include "views/common/controls/QuietView.h"

#include <QTableView>

namespace parlor {

/// A table view that paints itself as a chart, so that the arrow keys walk its values and a screen reader reads them.
class ChartView : public QuietView<QTableView> {
    Q_OBJECT

public:
    void scrollTo(const QModelIndex& /*index*/, ScrollHint /*hint*/) override {}

protected:
    /// The keys move within `valueColumn` of the view's model.
    ChartView(int valueColumn, QWidget* parent);

    bool showsFocus() const;

    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    QRegion visualRegionForSelection(const QItemSelection& /*selection*/) const override { return viewport()->rect(); }

private:
    int m_valueColumn;
};

} // namespace parlor

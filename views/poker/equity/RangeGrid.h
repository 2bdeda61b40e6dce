#pragma once

#include "views/common/controls/QuietView.h"

#include <QTableView>

namespace parlor {

/// A RangeGridModel to paint on: a drag gives every kind that it passes what it gave the first. So does Shift with an
/// arrow key, and Space ticks one kind.
class RangeGrid : public QuietView<QTableView> {
    Q_OBJECT

public:
    explicit RangeGrid(QAbstractItemModel* model, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}

private:
    void paintKind(const QModelIndex& index);

    Qt::CheckState m_paint = Qt::Checked;
    QPoint m_lastPoint;
};

} // namespace parlor

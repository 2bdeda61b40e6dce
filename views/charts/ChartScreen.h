#pragma once

#include <QPersistentModelIndex>
#include <QWidget>

namespace parlor {

class ChartView;

/// A chart on the whole screen, in letters for the back of a classroom. It stays live, and the keys go on to the chart
/// and its page; Esc closes and deletes it.
class ChartScreen : public QWidget {
    Q_OBJECT

public:
    explicit ChartScreen(ChartView& chart);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override { close(); }

private:
    qreal zoom() const;
    void pointAt(const QModelIndex& index);

    ChartView& m_chart;
    QRectF m_chartArea; ///< as last painted, before the zoom
    QPersistentModelIndex m_pointedAt;
};

} // namespace parlor

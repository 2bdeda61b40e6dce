#pragma once

#include "views/charts/ChartKey.h"
#include "views/common/controls/QuietView.h"

#include <QTableView>

class QPushButton;

namespace parlor {

/// A table view that paints itself as a chart, so that the arrow keys walk its values and a screen reader reads them.
/// The pointer and the keys show a value's Qt::ToolTipRole, and its menu takes the chart to a projector, the clipboard,
/// a printer or a file. Its accessible name is its title there.
class ChartView : public QuietView<QTableView> {
    Q_OBJECT

public:
    void setModel(QAbstractItemModel* newModel) override;
    /// Either may be empty.
    void setAxisTitles(const QString& across, const QString& up);
    void setLegend(const QList<LegendEntry>& legend);
    /// The line below the title, wherever the chart is shown without its page.
    void setCaption(const QString& caption);
    ChartKey key() const;

    /// With its axis titles and its legend.
    void paintChart(QPainter& painter, const QRectF& area, const Theme& theme) const;
    /// The same under its title and caption. Returns the area that paintChart() got.
    QRectF paintTitled(QPainter& painter, const QRectF& area, const Theme& theme) const;
    /// These three serve a chart that paintChart() has painted in `area`.
    QModelIndex valueAt(const QRectF& area, const QPointF& point) const;
    void paintPointer(QPainter& painter, const QRectF& area, const QModelIndex& index, const Theme& theme) const;
    QString wordsFor(const QModelIndex& index) const;

    QModelIndex indexAt(const QPoint& point) const override { return valueAt(viewport()->rect(), point); }
    QRect visualRect(const QModelIndex& index) const override;
    void scrollTo(const QModelIndex& /*index*/, ScrollHint /*hint*/) override {}

signals:
    /// Whatever else shows the chart should paint it again.
    void pictureChanged();

protected:
    /// The keys move within `valueColumn` of the view's model.
    ChartView(int valueColumn, QWidget* parent);

    virtual void paintPlot(QPainter& painter, const QRectF& area, const Theme& theme) const = 0;
    virtual QModelIndex indexIn(const QRectF& area, const QPointF& point) const = 0;
    virtual QRectF rectIn(const QRectF& area, const QModelIndex& index) const = 0;
    /// Shows which value the words are about; as it stands, by a frame.
    virtual void markValue(QPainter& painter, const QRectF& rect, const Theme& theme) const;

    /// See ChartKey::leastLines.
    virtual qreal leastLines() const { return m_key.leastLines; }

    void redraw();
    QFont labelFont() const;

    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    QRegion visualRegionForSelection(const QItemSelection& /*selection*/) const override { return viewport()->rect(); }
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    bool showsFocus() const;
    void showWords(const QPoint& globalPoint, const QModelIndex& index);
    void openMenu(const QPoint& globalPoint);

    int m_valueColumn;
    ChartKey m_key;
    QString m_caption;
    QPersistentModelIndex m_hovered;
    QPushButton* m_menuButton;
};

} // namespace parlor

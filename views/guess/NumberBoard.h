#pragma once

#include "models/guess/NumberBoardModel.h"
#include "views/common/controls/QuietView.h"

#include <QTableView>
#include <QVariantAnimation>

namespace parlor {

/// A NumberBoardModel as tiles to click, which fall away as their numbers are ruled out.
class NumberBoard : public QuietView<QTableView> {
    Q_OBJECT

public:
    explicit NumberBoard(QAbstractItemModel* model, QWidget* parent = nullptr);

    /// Whether a click or a key chooses a number.
    void setPlayable(bool playable);

    QSize minimumSizeHint() const override;

signals:
    void chosen(qint64 number);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    /// The second click would choose a number that the first has just ruled out.
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}
    void mouseMoveEvent(QMouseEvent* /*event*/) override { viewport()->update(); }
    void leaveEvent(QEvent* /*event*/) override { viewport()->update(); }

private:
    QModelIndexList cells() const;
    QModelIndexList standingTiles() const;
    void startAfresh();
    void dropTiles();
    void keepTilesSquare();
    void choose(const QModelIndex& index);
    QRectF tileRect(const QModelIndex& index) const;
    void paintTile(QPainter& painter, const QModelIndex& index, NumberBoardModel::Tile tile) const;
    void paintFalling(QPainter& painter, const QModelIndex& index) const;

    bool m_isPlayable = false;
    QModelIndexList m_standing;
    QModelIndexList m_falling;
    QVariantAnimation m_fall;
};

} // namespace parlor

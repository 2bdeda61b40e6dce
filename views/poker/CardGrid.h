#pragma once

#include "models/poker/Card.h"
#include "views/common/controls/QuietView.h"

#include <QTableView>

#include <optional>

namespace parlor {

class CardPainter;

/// Painted cards that a click or Space ticks, over a model with CardRole and Qt::CheckStateRole. As a table view it
/// takes the arrow keys and shows a screen reader its cards.
class CardGrid : public QuietView<QTableView> {
    Q_OBJECT

public:
    CardGrid(QAbstractItemModel* model, const CardPainter& cards, QWidget* parent = nullptr);

    void toggle(const QModelIndex& index);

protected:
    struct Cell {
        QRectF rect;
        int column;
        std::optional<Card> card;
        bool isTicked;
        bool showsFocus;
    };

    virtual void paintCell(QPainter& painter, const Cell& cell) const;
    const CardPainter& cards() const { return m_cards; }

    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}

private:
    const CardPainter& m_cards;
};

} // namespace parlor

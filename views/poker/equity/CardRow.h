#pragma once

#include "models/poker/CardText.h"

#include <QWidget>

namespace parlor {

class CardPainter;

/// Shows cards side by side, as large as there is room for, and many of them on several lines.
class CardRow : public QWidget {
    Q_OBJECT

public:
    explicit CardRow(const CardPainter& painter, QWidget* parent = nullptr);

    /// Empty places follow the cards, up to `places`.
    void setCards(const CardList& cards, int places = 0);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const CardPainter& m_painter;
    CardList m_cards;
    int m_places = 0;
};

} // namespace parlor

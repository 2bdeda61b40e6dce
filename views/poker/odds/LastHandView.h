#pragma once

#include "models/poker/engine/HandStream.h"
#include "views/poker/FeltPanel.h"

namespace parlor {

class CardPainter;

/// The hand that was dealt last, on felt, under its number and above its name.
class LastHandView : public FeltPanel {
    Q_OBJECT

public:
    explicit LastHandView(const CardPainter& cards, QWidget* parent = nullptr);

    void showHand(qint64 number, const CardList& hand);

    QSize minimumSizeHint() const override { return {210, 120}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintCards(QPainter& painter, const QRectF& area) const;

    const CardPainter& m_cards;
    CardList m_hand;
    QString m_title;
    QString m_name;
};

} // namespace parlor

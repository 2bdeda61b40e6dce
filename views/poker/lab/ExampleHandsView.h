#pragma once

#include "models/poker/engine/HandStream.h"
#include "views/poker/FeltPanel.h"

namespace parlor {

class CardPainter;

/// A few hands side by side on felt.
class ExampleHandsView : public FeltPanel {
    Q_OBJECT

public:
    explicit ExampleHandsView(const CardPainter& cards, QWidget* parent = nullptr);

    void showHands(const QList<DealtHand>& hands);
    /// Without the felt, as for paper.
    void paintHands(QPainter& painter, const QRectF& area) const;

    QSize minimumSizeHint() const override { return {240, 70}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const CardPainter& m_cards;
    QList<DealtHand> m_hands;
};

} // namespace parlor

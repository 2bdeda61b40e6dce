#pragma once

#include "views/poker/CardGrid.h"

#include <QVariantAnimation>

namespace parlor {

/// The five places of a hand, for a FeltPanel. A held card is raised and labelled; the others are in shade.
class HeldCardsView : public CardGrid {
    Q_OBJECT

public:
    HeldCardsView(QAbstractItemModel* model, const CardPainter& cards, QWidget* parent = nullptr);

    /// While nothing is decided yet, cards that are not held stay bright.
    void setShadesDiscards(bool shades);
    /// Outlines the current card, which a sixth one would replace.
    void setMarksCurrent(bool marks);
    /// Slides the cards in, one after the other.
    void animateDeal();

protected:
    void paintCell(QPainter& painter, const Cell& cell) const override;

private:
    bool m_shadesDiscards = true;
    bool m_marksCurrent = false;
    QVariantAnimation m_dealing;
};

} // namespace parlor

#pragma once

#include "models/poker/CardSet.h"
#include "views/poker/CardGrid.h"

namespace parlor {

/// The 52 cards on screen, a row to each suit, to pick from by a click or by the arrow keys and Space. It shows the
/// groups that it is given and says what was picked; what a pick means is its owner's to decide.
class DeckPicker : public CardGrid {
    Q_OBJECT

public:
    enum class Look {
        Picked, ///< tinted and framed
        Gone,   ///< faded and struck through
        Absent, ///< an empty place, which cannot be picked
    };

    struct Group {
        CardSet cards;
        Look look = Look::Picked;
        QString name = {};  ///< follows the card's own, on hover and for a screen reader
        QString badge = {}; ///< a letter or two in the card's corner, where groups look alike
    };

    explicit DeckPicker(const CardPainter& cards, QWidget* parent = nullptr);

    /// A card that is in several groups shows the first.
    void setGroups(const QList<Group>& groups);
    QModelIndex indexOf(Card card) const;

    QSize minimumSizeHint() const override { return {Card::rankCount * 18, Card::suitCount * 24}; }

signals:
    void cardPicked(parlor::Card card);

protected:
    void paintCell(QPainter& painter, const Cell& cell) const override;

private:
    class Model;

    Model& deck() const;
};

} // namespace parlor

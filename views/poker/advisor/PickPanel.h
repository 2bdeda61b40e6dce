#pragma once

#include "views/common/controls/Panel.h"

class QAbstractItemView;

namespace parlor {

class CardPainter;
class DeckPicker;
class DrawAdvisor;

/// The deck from which the advisor's hand is picked, with the joker beside it in a game that has one.
class PickPanel : public Panel {
    Q_OBJECT

public:
    /// A sixth card replaces the current one of `hand`.
    PickPanel(DrawAdvisor& advisor, const CardPainter& cards, const QAbstractItemView& hand, QWidget* parent = nullptr);

private:
    void followAdvisor();

    DrawAdvisor& m_advisor;
    DeckPicker* m_deck;
    QPushButton* m_joker;
};

} // namespace parlor

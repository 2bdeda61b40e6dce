#pragma once

#include "models/poker/engine/RiggedDealer.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace parlor {

class CardPainter;
class DeckPicker;

/// Where a teacher rigs the deck, out of the class's sight. It deletes itself when it closes, and leaves no trace.
class RigDialog : public QDialog {
    Q_OBJECT

public:
    RigDialog(const CardPainter& cards, QWidget* parent);

    const Rig& rig() const { return m_rig; }

protected:
    bool focusNextPrevChild(bool next) override;

private:
    void pick(Card card, CardSet& wanted, CardSet& other);
    void showRig();

    Rig m_rig;
    DeckPicker* m_deck;
    QLabel* m_summary;
    QPushButton* m_accept = nullptr;
};

} // namespace parlor

#pragma once

#include "views/poker/odds/LabTab.h"

class QComboBox;
class QLineEdit;
class QRadioButton;

namespace parlor {

class CardPainter;
class DeckPicker;
class OddsTablePanel;
class ProbabilityLab;
class SharesPanel;
class WhatIf;
class WhatIfModel;

/// Sets another deck, or cards that are known, beside the standard deck.
class WhatIfTab : public LabTab {
    Q_OBJECT

public:
    WhatIfTab(ProbabilityLab& lab, const CardPainter& cards);

    Header header() const override;
    void runMainCommand() override;
    LabReport report() const override;
    QList<QAction*> commands(Page::Menu menu) const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeControls();
    void ask();
    void showQuestion();
    void showSamples();
    QString caption() const;

    WhatIf& m_whatIf;
    WhatIfModel* m_model;
    QComboBox* m_kind;
    QComboBox* m_cards;
    QRadioButton* m_picksKnown;
    QRadioButton* m_picksDead;
    QLineEdit* m_known;
    QLineEdit* m_dead;
    DeckPicker* m_deck;
    QLabel* m_fault;
    OddsTablePanel* m_table;
    SharesPanel* m_shares;
    QAction* m_clear;
};

} // namespace parlor

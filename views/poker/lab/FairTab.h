#pragma once

#include "views/poker/odds/LabTab.h"

namespace parlor {

class CardPainter;
class FairGame;
class OddsTablePanel;
class Panel;
class ProbabilityLab;
class SharesPanel;
class StatisticsModel;

/// Deals from a deck that may be rigged, takes the class's decision, and gives the answer.
class FairTab : public LabTab {
    Q_OBJECT

public:
    FairTab(ProbabilityLab& lab, const CardPainter& cards);

    Header header() const override;
    void runMainCommand() override;
    LabReport report() const override;
    QList<QAction*> commands(Page::Menu menu) const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void layOut();
    void showSample();
    void showState();
    QString caption() const;

    FairGame& m_game;
    StatisticsModel* m_model;
    OddsTablePanel* m_table;
    SharesPanel* m_shares;
    Panel* m_question;
    QLabel* m_text;
    QWidget* m_answers;
    QList<QAction*> m_more;
    QAction* m_fair;
    QAction* m_rigged;
    QAction* m_mystery;
    QAction* m_rig;
};

} // namespace parlor

#pragma once

#include "models/poker/odds/DealStudy.h"
#include "views/poker/odds/LabTab.h"

class QMenu;
class QSortFilterProxyModel;

namespace parlor {

class CardPainter;
class ConvergencePanel;
class DealControls;
class LastHandView;
class OddsFiles;
class OddsTablePanel;
class SharesPanel;
class StatisticsModel;

/// Deals hands, and shows their shares settle on the exact ones.
class DealTab : public LabTab {
    Q_OBJECT

public:
    DealTab(DealStudy& study, const CardPainter& cards, Page& page);

    SharesPanel& shares() const { return *m_shares; }
    void open(const QString& path);

    Header header() const override;
    void runMainCommand() override;
    void stop() override { m_study.stop(); }
    void holdStill() override { m_deal.pause(); }
    LabReport report() const override;
    QList<QAction*> commands(Page::Menu menu) const override;
    bool canHideExactValues() const override { return true; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void layOut();
    void addSortCommands();
    void addStepButtons();
    /// Tells the person, and returns false, if a field cannot be read.
    bool takeOrder();
    void dealAnew();
    void showSample();
    void showState();
    bool isStepping() const { return m_deal.pace() == LiveDeal::Pace::OneAtATime; }
    QString caption() const;
    QString speed() const;
    QString status() const;

    DealStudy& m_study;
    LiveDeal& m_deal;
    StatisticsModel* m_statistics;
    QSortFilterProxyModel* m_sorted;
    QAction* m_anew;
    QList<QAction*> m_more;
    QMenu* m_sortMenu;
    DealControls* m_controls;
    OddsTablePanel* m_table;
    SharesPanel* m_shares;
    ConvergencePanel* m_convergence;
    LastHandView* m_lastHand;
    OddsFiles* m_files;
    QPushButton* m_guessButton = nullptr;
    QPushButton* m_anewButton = nullptr;
    QBoxLayout* m_results = nullptr;
};

} // namespace parlor

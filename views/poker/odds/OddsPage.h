#pragma once

#include "models/poker/odds/DealStudy.h"
#include "views/common/Page.h"

class QSortFilterProxyModel;

namespace parlor {

class CardPainter;
class DealControls;
class LastHandView;
class OddsCharts;
class OddsFiles;
class OddsTablePanel;
class StatisticsModel;

/// Poker odds: deals hands, and shows their shares settle on the exact ones.
class OddsPage : public Page {
    Q_OBJECT

public:
    OddsPage(DealStudy& study, const CardPainter& cards, QWidget* parent = nullptr);

    QString helpText() const override;
    QAction* logScaleAction() const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void layOut();
    void addCommands(const CardPainter& cards);
    QList<QAction*> makeSortActions();
    void takeOrder();
    void dealAnew();
    void advance();
    void showSample();
    void showState();
    QString caption() const;
    QString speed() const;
    QString status() const;

    DealStudy& m_study;
    LiveDeal& m_deal;
    StatisticsModel* m_statistics;
    QSortFilterProxyModel* m_sorted;
    DealControls* m_controls;
    OddsTablePanel* m_table;
    OddsCharts* m_charts;
    LastHandView* m_lastHand;
    OddsFiles* m_files;
    QAction* m_advance;
    QAction* m_stop;
    QBoxLayout* m_results = nullptr;
};

} // namespace parlor

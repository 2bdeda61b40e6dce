#pragma once

#include "models/poker/equity/study/EquityTables.h"
#include "views/common/controls/Panel.h"

class QLabel;
class QSpinBox;
class QStackedWidget;
class QTabBar;

namespace parlor {

class BarChart;
class CardPainter;
class CardRow;
class ChartView;
class EquityMap;

/// Why the subject stands as they do, a tab at a time: outs, streets, final hands, each hand's equity, and a call.
class EquityDetails : public Panel {
    Q_OBJECT

public:
    EquityDetails(EquityStudy& study, EquityTables& tables, const CardPainter& cards, QWidget* parent = nullptr);

    /// The open tab's; null if it has none, or nothing to draw.
    ChartView* chart() const;

signals:
    void chartChanged();

private:
    enum Tab { Outs, Streets, FinalHands, Kinds, Call };

    QWidget* layOutOuts();
    QWidget* layOutCall();
    QSpinBox* makeChipsField(const QString& name, int least);
    void showFigures();
    void nameCharts(const EquityFigures& figures);
    QString sentence(const EquityFigures& figures) const;
    void showCall();

    EquityStudy& m_study;
    const EquityTables& m_tables;
    QTabBar* m_tabs;
    QLabel* m_sentence;
    QStackedWidget* m_stack;
    CardRow* m_outs;
    QLabel* m_nextCardsTitle;
    EquityMap* m_nextCards;
    BarChart* m_streets;
    BarChart* m_categories;
    EquityMap* m_kinds;
    QSpinBox* m_pot;
    QSpinBox* m_call;
    QLabel* m_verdict;
    QLabel* m_reason;
};

} // namespace parlor

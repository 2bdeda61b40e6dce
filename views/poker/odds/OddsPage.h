#pragma once

#include "views/common/Page.h"

class QStackedLayout;
class QTabBar;

namespace parlor {

class CardPainter;
class ClassTab;
class DealTab;
class LabTab;
class ProbabilityLab;
class SharesPanel;

/// Poker odds: a deal that settles on the exact shares, and behind it the other tabs of a lesson on probability.
class OddsPage : public Page {
    Q_OBJECT

public:
    OddsPage(ProbabilityLab& lab, const CardPainter& cards, QWidget* parent = nullptr);

    QString helpText() const override;
    /// The first tab's bars.
    SharesPanel& shares() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addTab(const QString& title, LabTab* tab);
    void addCommands(const CardPainter& cards);
    QList<QAction*> makeReportCommands();
    QList<QAction*> makeTabCommands();
    QList<QAction*> commandsOfTabs(Menu menu) const;
    LabTab& currentTab() const;
    /// While a class guesses, a tab that would give the answer away is covered.
    bool isCovered() const;
    void showTab();
    void showHeader();

    ProbabilityLab& m_lab;
    QTabBar* m_tabBar;
    QStackedLayout* m_stack;
    QList<LabTab*> m_tabs;
    DealTab* m_dealTab;
    ClassTab* m_classTab;
    QAction* m_advance;
    QAction* m_stop;
    QAction* m_guessFirst;
    QAction* m_reveal;
    QAction* m_logScale;
    QList<QAction*> m_reportCommands;
};

} // namespace parlor

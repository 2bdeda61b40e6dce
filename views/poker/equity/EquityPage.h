#pragma once

#include "models/poker/equity/study/EquityTables.h"
#include "views/common/Page.h"

namespace parlor {

class CardPainter;
class EntriesPanel;
class EquityBars;
class EquityDetails;
class Panel;
class PickerPanel;

/// Who is ahead in a hand of Hold'em, and why: what is entered on the left, and what follows from it on the right.
class EquityPage : public Page {
    Q_OBJECT

public:
    EquityPage(EquityStudy& study, const CardPainter& cards, QWidget* parent = nullptr);

    QString helpText() const override;

private:
    void addCommands(const CardPainter& cards);
    QList<QAction*> makeExports();
    void layOut();
    void showFigures();
    void showState();
    /// The players' table, and that of the open tab.
    QList<const FigureTable*> shownTables() const;
    void copyTables() const;
    void saveTables();

    EquityStudy& m_study;
    EquityTables* m_tables;
    EntriesPanel* m_entries;
    PickerPanel* m_picker;
    Panel* m_result;
    EquityBars* m_bars;
    QLabel* m_problem;
    QPushButton* m_countButton;
    EquityDetails* m_details;
    QAction* m_addPlayer;
    QAction* m_removePlayer;
    QAction* m_stop;
    QAction* m_resume;
    QList<QAction*> m_needFigures;
};

} // namespace parlor

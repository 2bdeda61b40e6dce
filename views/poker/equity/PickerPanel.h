#pragma once

#include "models/poker/equity/study/RangeGridModel.h"
#include "views/common/controls/Panel.h"

class QLabel;
class QSlider;
class QStackedWidget;
class QTabBar;

namespace parlor {

class CardPainter;
class CardRow;
class DeckPicker;
class RangeGrid;

/// Tabs that are no taller than a line of text needs.
QTabBar* makeLowTabs(const QString& name, const QString& accessibleName, const QStringList& titles);

/// Fills the selected field without typing: from the deck, or for a player from the grid and the slider.
class PickerPanel : public Panel {
    Q_OBJECT

public:
    PickerPanel(EquityStudy& study, const CardPainter& cards, QWidget* parent = nullptr);

    /// The deck or the grid, whichever is on show.
    QWidget* picker() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum Tab { Cards, Range };

    QWidget* layOutCards();
    void showTab();
    void followSelection();
    void showEntries();
    void takeBest(int percent);

    EquityStudy& m_study;
    RangeGridModel* m_range;
    QTabBar* m_tabs;
    QLabel* m_remark;
    QSlider* m_best;
    QStackedWidget* m_stack;
    CardRow* m_board;
    DeckPicker* m_deck;
    RangeGrid* m_grid;
};

} // namespace parlor

#pragma once

#include "views/common/controls/Panel.h"

class QMenu;
class QPushButton;

namespace parlor {

class CardPainter;
class DrawAdvisor;

/// The game and its pay table, to choose or edit, with the return under perfect play and a chart of what the marked
/// hold draws.
class PayTablePanel : public Panel {
    Q_OBJECT

public:
    PayTablePanel(DrawAdvisor& advisor, const CardPainter& cards, QWidget* parent = nullptr);

    /// For the Game menu: the games, and what else there is to know of the pay table.
    QList<QAction*> menuActions() const;

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { showPayback(); }

private:
    QMenu* makeGamesMenu();
    void showPayback();

    DrawAdvisor& m_advisor;
    QMenu* m_games;
    QAction* m_showReturn;
    QAction* m_showStrategy;
    QPushButton* m_chooser;
};

} // namespace parlor

#pragma once

#include "models/common/Badge.h"
#include "models/poker/table/TableGame.h"
#include "views/common/Page.h"

class QActionGroup;

namespace parlor {

class CardPainter;
class FeltView;
class HelpDialog;
class MoveButtons;
class TableSide;

/// Five-card draw: the table, the person's buttons, and the panels beside them.
class PokerTablePage : public Page {
    Q_OBJECT

public:
    PokerTablePage(TableGame& game, const CardPainter& cards, QWidget* parent = nullptr);

    QString helpText() const override;

    /// "slow", "normal", "fast" or "instant"; any other key means "normal".
    void setSpeed(const QString& key);
    void setPersonBadge(Badge badge);

signals:
    void speedChosen(const QString& key);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void buildCommands(const CardPainter& cards);
    QMenu* buildSpeedMenu();
    void askForTable();
    void showSharkNotes();
    void toggleMark(int place);
    QString keyHints(const SeatView& view) const;
    void showGame();

    TableGame& m_game;
    CardSet m_marked;
    FeltView* m_felt;
    MoveButtons* m_buttons;
    TableSide* m_side;
    HelpDialog* m_notes = nullptr;
    QAction* m_coachSwitch = nullptr;
    QActionGroup* m_speeds = nullptr;
    QMenu* m_markMenu = nullptr;
};

} // namespace parlor

#pragma once

#include "models/common/Badge.h"
#include "models/poker/table/TableGame.h"

#include <QWidget>

class QAction;
class QPushButton;

namespace parlor {

class CardPainter;
class FirstHandPanel;
class Panel;
class PlacesPanel;
class RankingsPanel;
class TableCoachPanel;
class TableLogList;

/// The panels beside the table: the log of the hand, under the first hand's lesson, the Coach or a tournament's
/// places. The rankings take the room of them all.
class TableSide : public QWidget {
    Q_OBJECT

public:
    TableSide(TableGame& game, const CardPainter& cards);

    QList<QAction*> commands() const { return {m_showRankings, m_explain, m_askShark}; }
    void setPersonBadge(Badge badge);

    /// Empties the log for a new hand.
    void sweep();
    void showGame(CardSet marked);

signals:
    void sharkNotesWanted();

private:
    Panel* buildLogPanel();

    TableGame& m_game;
    CardSet m_marked;
    QAction* m_showRankings;
    QAction* m_explain;
    QAction* m_askShark;
    FirstHandPanel* m_lesson;
    PlacesPanel* m_places;
    TableCoachPanel* m_coach;
    RankingsPanel* m_rankings;
    TableLogList* m_log;
    QPushButton* m_sharkButton;
    Panel* m_logPanel;
};

} // namespace parlor

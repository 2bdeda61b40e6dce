#pragma once

#include "models/records/GameStory.h"
#include "models/records/RecordsModel.h"
#include "views/common/controls/Panel.h"

class QLabel;

namespace parlor {

class ElidedLabel;
class LineChart;

/// One game's card: a few large figures over their trend, or an invitation to play.
class StoryCardView : public Panel {
    Q_OBJECT

public:
    explicit StoryCardView(const GameStory& story);

    void setCard(const StoryCard& card);

signals:
    void playWanted();

private:
    QList<QPointF> points() const;

    StoryCard m_card;
    QList<std::pair<ElidedLabel*, ElidedLabel*>> m_figures;
    RecordsModel<QPointF>* m_points;
    QWidget* m_told;
    QLabel* m_trendTitle;
    LineChart* m_chart;
    QWidget* m_invitation;
};

} // namespace parlor

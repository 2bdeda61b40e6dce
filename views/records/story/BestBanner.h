#pragma once

#include "models/records/GameStory.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace parlor {

/// Tells of a new personal best at the foot of the side list, where it covers nothing of the game, and then goes.
class BestBanner : public QWidget {
    Q_OBJECT

public:
    explicit BestBanner(QWidget* parent = nullptr);

    /// Returns what it shows, as one text for a screen reader.
    QString announce(const PlayerName& player, const PersonalBest& best);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_title;
    QLabel* m_value;
    QLabel* m_game;
    QTimer m_stay;
};

} // namespace parlor

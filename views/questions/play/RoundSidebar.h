#pragma once

#include "models/questions/document/LiveRound.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QProgressBar;

namespace parlor {

class ElidedLabel;
class Panel;

/// What stands beside a round: the computer's likeliest answers, and the turns so far.
class RoundSidebar : public QWidget {
    Q_OBJECT

public:
    explicit RoundSidebar(const LiveRound& round, QWidget* parent = nullptr);

private:
    struct SuspectRow {
        ElidedLabel* name = nullptr;
        QLabel* chance = nullptr;
        QProgressBar* bar = nullptr;
    };

    void showHunch();
    void showTurns();

    const LiveRound& m_round;
    Panel* m_hunch;
    std::array<SuspectRow, 3> m_suspects;
    QLabel* m_noTurns;
    QListWidget* m_turns;
};

} // namespace parlor

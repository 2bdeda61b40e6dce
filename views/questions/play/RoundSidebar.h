#pragma once

#include "views/questions/play/presenters/RoundPresenter.h"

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
    explicit RoundSidebar(QWidget* parent = nullptr);

    void showScene(const RoundScene& scene);

private:
    struct SuspectRow {
        ElidedLabel* name = nullptr;
        QLabel* chance = nullptr;
        QProgressBar* bar = nullptr;
    };

    void showHunch(const QList<RoundScene::Suspect>& favourites);
    void showTurns(const QList<RoundScene::Turn>& turns);

    Panel* m_hunch;
    std::array<SuspectRow, 3> m_suspects;
    QLabel* m_noTurns;
    QListWidget* m_turns;
};

} // namespace parlor

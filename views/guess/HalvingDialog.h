#pragma once

#include "models/guess/ReplayModel.h"

#include <QDialog>
#include <QTimer>

class QTableView;

namespace parlor {

/// "Why halving wins": the round replayed beside the best one, and how many secrets halving finds at each guess.
class HalvingDialog : public QDialog {
    Q_OBJECT

public:
    HalvingDialog(const GuessGame& game, QWidget* parent);

private:
    QWidget* buildReplayPanel();
    QWidget* buildChartPanel();
    void replay();
    void showNextStep();

    ReplayModel* m_replay;
    QTableView* m_steps = nullptr;
    QTimer m_pace;
};

} // namespace parlor

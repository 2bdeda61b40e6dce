#pragma once

#include "models/common/BackgroundJob.h"
#include "models/connect4/engine/Solver.h"
#include "models/connect4/puzzles/Puzzle.h"

namespace parlor {

/// Makes the puzzles that may be asked for next, in the background, so that each is ready when its turn comes.
class PuzzleShelf : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// The most urgent first. What was made for other orders is thrown away.
    void keepReady(const QList<PuzzleOrder>& orders);
    /// Null until it is made.
    const Puzzle* find(const PuzzleOrder& order) const;
    bool isBusy() const { return m_job.isRunning(); }

signals:
    void made(const parlor::PuzzleOrder& order);
    /// No puzzle fits the order.
    void impossible(const parlor::PuzzleOrder& order);
    void failed(const QString& message);

private:
    void makeNext();

    QList<PuzzleOrder> m_wanted;
    QList<std::pair<PuzzleOrder, Puzzle>> m_made;
    PuzzleOrder m_inWork;
    Solver m_solver{{.tableMegabytes = 16}};
    BackgroundJob m_job{[this](const QString& reason) { emit failed(reason); }};
};

} // namespace parlor

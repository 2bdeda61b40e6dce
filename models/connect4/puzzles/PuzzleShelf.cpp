#include "models/connect4/puzzles/PuzzleShelf.h"

#include "models/connect4/puzzles/PuzzleMaker.h"

namespace parlor {

void PuzzleShelf::keepReady(const QList<PuzzleOrder>& orders) {
    m_wanted = orders;
    m_made.removeIf([&orders](const auto& entry) { return !orders.contains(entry.first); });
    makeNext();
}

const Puzzle* PuzzleShelf::find(const PuzzleOrder& order) const {
    for (const auto& [madeFor, puzzle] : m_made) {
        if (madeFor == order)
            return &puzzle;
    }
    return nullptr;
}

void PuzzleShelf::makeNext() {
    const auto next = std::ranges::find_if(m_wanted, [this](const PuzzleOrder& order) { return !find(order); });
    if (next == m_wanted.end()) {
        m_job.cancel();
        return;
    }
    if (m_job.isRunning() && *next == m_inWork)
        return;
    m_inWork = *next;
    m_job.start(
        [this, order = m_inWork](JobControl& control) { return PuzzleMaker(control.stop, m_solver).make(order); },
        [this, order = m_inWork](const std::optional<Puzzle>& puzzle) {
            if (puzzle)
                m_made.append({order, *puzzle});
            else
                m_wanted.removeAll(order);
            makeNext();
            if (puzzle)
                emit made(order);
            else
                emit impossible(order);
        });
}

} // namespace parlor

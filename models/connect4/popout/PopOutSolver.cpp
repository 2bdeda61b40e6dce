#include "models/connect4/popout/PopOutSolver.h"

#include "models/connect4/popout/PopOutSearch.h"

namespace parlor {

namespace {

PopOutPosition popOutPositionOf(const BoardState& state) {
    PopOutPosition position{SolverShape(state.board.columns(), state.board.rows())};
    for (int column = 0; column < position.shape.columns; ++column) {
        const int foot = column * position.shape.stride;
        position.mover |= CellSet{state.board.discs(state.mover)[column]} << foot;
        position.other |= CellSet{state.board.discs(opponentOf(state.mover))[column]} << foot;
    }
    return position;
}

} // namespace

PopOutSolver::PopOutSolver(int tableMegabytes) : m_tableMegabytes(tableMegabytes) {}

PopOutSolver::~PopOutSolver() = default;

std::optional<bool> PopOutSolver::winsWithin(const BoardState& state, int plies, const std::atomic<bool>& stop,
                                             std::uint64_t lastNode) {
    if (state.board.size() != m_size)
        clear();
    m_size = state.board.size();
    if (!m_memory)
        m_memory = std::make_unique<PopOutMemory>(m_tableMegabytes);
    return provePopOutWin(popOutPositionOf(state), plies, *m_memory, stop, lastNode);
}

std::optional<int> PopOutSolver::pliesToEnd(const BoardState& state, int horizon, const std::atomic<bool>& stop) {
    for (int plies = 1; plies <= horizon; ++plies) {
        if (winsWithin(state, plies, stop) == true)
            return plies;
    }
    return std::nullopt;
}

void PopOutSolver::clear() {
    if (m_memory) {
        m_memory->table.clear();
        m_memory->merits = {};
    }
}

std::uint64_t PopOutSolver::nodes() const {
    return m_memory ? m_memory->nodes : 0;
}

} // namespace parlor

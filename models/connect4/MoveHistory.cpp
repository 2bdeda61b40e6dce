#include "models/connect4/MoveHistory.h"

namespace parlor {

namespace {

constexpr int occurrencesThatDraw = 3;

} // namespace

MoveHistory::MoveHistory(const BoardRules& rules, BoardSize size) : m_rules(&rules), m_states{rules.start(size)} {
    if (rules.traits().drawsByRepetition)
        m_occurrences[state().key()] = 1;
}

MoveHistory MoveHistory::upTo(int ply) const {
    MoveHistory earlier = *this;
    while (earlier.length() > ply)
        earlier.undo();
    return earlier;
}

Result<MoveEffects> MoveHistory::play(BoardMove move) {
    if (const Status allowed = m_rules->checkMove(state(), move); !allowed)
        return allowed.failure();
    MoveEffects effects;
    playLegal(move, &effects);
    return effects;
}

void MoveHistory::playLegal(BoardMove move, MoveEffects* effects) {
    m_moves.push_back(move);
    m_states.push_back(state());
    BoardState& next = m_states.back();
    m_rules->apply(next, move, effects);
    if (m_rules->traits().drawsByRepetition && ++m_occurrences[next.key()] >= occurrencesThatDraw && !next.isOver())
        next.result = BoardResult::Draw;
}

void MoveHistory::undo() {
    if (m_rules->traits().drawsByRepetition) {
        if (const auto entry = m_occurrences.find(state().key()); --entry->second == 0)
            m_occurrences.erase(entry);
    }
    m_moves.pop_back();
    m_states.pop_back();
}

bool MoveHistory::wouldDrawByRepetition(std::uint64_t key) const {
    const auto entry = m_occurrences.find(key);
    return entry != m_occurrences.end() && entry->second + 1 >= occurrencesThatDraw;
}

std::uint64_t MoveHistory::countSequences(int depth) {
    if (depth == 0)
        return 1;
    const BoardMoves offered = legalMoves();
    if (depth == 1)
        return offered.size();
    std::uint64_t count = 0;
    for (const BoardMove move : offered) {
        playLegal(move);
        count += countSequences(depth - 1);
        undo();
    }
    return count;
}

} // namespace parlor

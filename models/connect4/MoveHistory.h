#pragma once

#include "models/connect4/rules/BoardRules.h"

#include <unordered_map>

namespace parlor {

/// A game as a value: its variant, its moves and each position that they led to. Only legal moves get in.
class MoveHistory {
public:
    /// `size` must be one that the rules allow.
    MoveHistory(const BoardRules& rules, BoardSize size);

    const BoardRules& rules() const { return *m_rules; }
    /// The size at the start; a turned board has its columns and rows swapped.
    BoardSize size() const { return m_states.front().board.size(); }
    const std::vector<BoardMove>& moves() const { return m_moves; }
    int length() const { return static_cast<int>(m_moves.size()); }
    const BoardState& state() const { return m_states.back(); }
    /// The position after the first `ply` moves.
    const BoardState& stateAt(int ply) const { return m_states[ply]; }
    BoardMoves legalMoves() const { return m_rules->legalMoves(state()); }
    /// The game as it stood after its first `ply` moves.
    MoveHistory upTo(int ply) const;

    /// A failure says why the move is refused, and changes nothing.
    Result<MoveEffects> play(BoardMove move);
    /// Makes one of legalMoves().
    void playLegal(BoardMove move, MoveEffects* effects = nullptr);
    /// Takes back the last move; there must be one.
    void undo();

    /// Whether reaching the position with this key once more would draw the game.
    bool wouldDrawByRepetition(std::uint64_t key) const;
    /// The number of legal move sequences of exactly this length from here.
    std::uint64_t countSequences(int depth);

private:
    const BoardRules* m_rules;
    std::vector<BoardMove> m_moves;
    std::vector<BoardState> m_states;
    std::unordered_map<std::uint64_t, int> m_occurrences; ///< empty where repetition means nothing
};

} // namespace parlor

#pragma once

#include "models/common/Random.h"
#include "models/connect4/GameBoard.h"

namespace parlor {

enum class BoardResult : std::uint8_t { Unfinished, FirstWins, SecondWins, Draw };

/// A position of any variant: all that its rules need to go on from.
struct BoardState {
    static constexpr std::int8_t nothingInHand = -1;

    GameBoard board;
    Side mover = Side::First;
    BoardResult result = BoardResult::Unfinished;
    std::array<std::uint8_t, 2> kept{};     ///< the discs that each side has taken off the board for good
    std::int8_t handColumn = nothingInHand; ///< where the disc in the mover's hand came from
    std::uint8_t phase = 0;                 ///< for the variant's own use

    bool isOver() const { return result != BoardResult::Unfinished; }
    bool hasDiscInHand() const { return handColumn != nothingInHand; }
    std::optional<Side> winner() const {
        if (result == BoardResult::FirstWins)
            return Side::First;
        return result == BoardResult::SecondWins ? std::optional(Side::Second) : std::nullopt;
    }

    void declareWinner(Side side) { result = side == Side::First ? BoardResult::FirstWins : BoardResult::SecondWins; }
    void passTurn() { mover = opponentOf(mover); }

    /// A hash of everything but the result.
    std::uint64_t key() const {
        std::uint64_t hash = 0;
        for (const int part : {board.columns(), indexOf(mover), int{kept[0]}, int{kept[1]}, handColumn + 1, int{phase}})
            hash = hash << 8 | static_cast<std::uint64_t>(part);
        for (int column = 0; column < board.columns(); ++column) {
            const std::uint64_t first = board.discs(Side::First)[column];
            hash = scramble(hash) ^ (first << 32 | board.discs(Side::Second)[column]);
        }
        return scramble(hash);
    }

    bool operator==(const BoardState&) const = default;
};

} // namespace parlor

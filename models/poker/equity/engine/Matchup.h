#pragma once

#include "models/poker/CardText.h"
#include "models/poker/equity/HandRange.h"

#include <QList>

namespace parlor {

/// Players' ranges, a board and dead cards that leave at least one way to deal.
class Matchup {
    Q_DECLARE_TR_FUNCTIONS(Matchup)

public:
    static constexpr int minPlayers = 2;
    static constexpr int maxPlayers = 6;
    static constexpr int fullBoard = 5;

    /// A failure says why there is no way to deal.
    static Result<Matchup> of(const QList<HandRange>& ranges, const CardList& board = {}, const CardList& dead = {});
    /// `message`, said of a player who is counted from 0.
    static QString aboutPlayer(int player, const QString& message);

    int players() const { return static_cast<int>(m_hands.size()); }
    /// The hands of a player's range that hold no card of the board and no dead one.
    const std::vector<HoleCards>& handsOf(int player) const { return m_hands[player]; }
    /// The players, from the one with the fewest hands to the one with the most.
    std::vector<int> narrowestFirst() const;

    const CardList& board() const { return m_board; }
    int cardsToCome() const { return fullBoard - static_cast<int>(m_board.size()); }
    /// The board and the dead cards.
    CardSet gone() const { return m_gone; }

    /// True if the two suits can trade places and leave the board, the dead cards and every range as they are.
    bool treatsAlike(int suit, int otherSuit) const;

private:
    Matchup() = default;

    std::vector<std::vector<HoleCards>> m_hands;
    CardList m_board;
    CardSet m_gone;
};

} // namespace parlor

#pragma once

#include "models/poker/draw/strategy/StrategyCard.h"

namespace parlor {

/// What the window says of holds, in the person's language.
class HoldWords {
    Q_DECLARE_TR_FUNCTIONS(HoldWords)

public:
    /// "Four to a flush"
    static QString titleOf(HoldKind kind, const VideoPoker& game);
    /// Which holds of its title a line means, as "1 gap; high cards: 1–2" or "Q-J, K-J"; empty if it means all.
    static QString detailOf(const StrategyCard::Line& line);
    /// "With 2 deuces"; empty in a game without wild cards.
    static QString sectionOf(int wilds, const VideoPoker& game);
    /// How to read a strategy card of that game.
    static QString cardRules(const VideoPoker& game);

    /// Why the first of `holds` is the best, measured against the one at `chosenRow` or, if that is the best itself,
    /// against the best of another kind.
    static QString why(const PokerHand& hand, const QList<Hold>& holds, int chosenRow, const PayTable& payTable);

private:
    /// "four to a flush"
    static QString phraseOf(HoldKind kind, const VideoPoker& game);
    static QString reasonFor(const Hold& hold, HoldKind kind, const PayTable& payTable);
};

} // namespace parlor

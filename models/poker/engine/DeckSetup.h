#pragma once

#include "models/common/Result.h"
#include "models/poker/CardText.h"
#include "models/poker/HandCategory.h"

namespace parlor {

enum class DeckKind {
    Standard,
    Short, ///< sixes up; A 6 7 8 9 is a straight
    Joker,
    TwoJokers,
    DeucesWild,
};

/// The deck that hands come from, and what is known of its cards.
struct DeckSetup {
    Q_DECLARE_TR_FUNCTIONS(DeckSetup)

public:
    DeckKind kind = DeckKind::Standard;
    CardSet known = {}; ///< in every hand
    CardSet dead = {};  ///< out of the deck

    /// What the console calls each kind, in their order.
    static QStringList keys();
    /// In the person's language.
    static QString nameOf(DeckKind kind);
    /// Reads the two rows of cards. A failure names the card or the count that makes hands of that size impossible.
    static Result<DeckSetup> read(DeckKind kind, QStringView known, QStringView dead, int cardsPerHand);

    Status check(int cardsPerHand) const;
    bool isPlain() const { return *this == DeckSetup(); }
    /// Whether a new deck of this kind has the card.
    bool has(Card card) const { return kind != DeckKind::Short || card.rank() >= Card::Six; }
    bool canDeal(Card card) const { return has(card) && !known.contains(card) && !dead.contains(card); }
    bool isWild(Card card) const { return kind == DeckKind::DeucesWild && card.rank() == Card::Two; }
    int jokers() const { return kind == DeckKind::Joker ? 1 : kind == DeckKind::TwoJokers ? 2 : 0; }
    bool hasWildCards() const { return jokers() > 0 || kind == DeckKind::DeucesWild; }
    /// Weakest first; with wild cards they end in five of a kind.
    QList<HandCategory> categories() const;
    /// "Short deck, with A♠ K♠, without 6♣"
    QString describe() const;

    bool operator==(const DeckSetup&) const = default;
};

/// From the two of clubs to the ace of spades.
CardList cardsOf(CardSet cards);

} // namespace parlor

#include "models/poker/engine/DeckSetup.h"

#include "models/poker/PokerNames.h"

namespace parlor {

QStringList DeckSetup::keys() {
    return {"standard", "short", "joker", "two-jokers", "deuces-wild"};
}

QString DeckSetup::nameOf(DeckKind kind) {
    return QStringList{tr("Standard deck"), tr("Short deck"), tr("One joker"), tr("Two jokers"), tr("Deuces wild")}.at(
        static_cast<int>(kind));
}

Result<DeckSetup> DeckSetup::read(DeckKind kind, QStringView known, QStringView dead, int cardsPerHand) {
    const Result<CardList> knownCards = CardText::read(known);
    const Result<CardList> deadCards = CardText::read(dead);
    if (!knownCards || !deadCards)
        return (knownCards ? deadCards : knownCards).failure();
    const DeckSetup deck{kind, CardSet(*knownCards), CardSet(*deadCards)};
    if (const Status possible = deck.check(cardsPerHand); !possible)
        return possible.failure();
    return deck;
}

Status DeckSetup::check(int cardsPerHand) const {
    int left = jokers();
    for (int index = 0; index < Card::count; ++index) {
        const Card card = Card::fromIndex(index);
        if (known.contains(card) && dead.contains(card))
            return Failure{tr("%1 cannot be both known to be in the hand and dead.").arg(card.toString())};
        if (!has(card) && (known | dead).contains(card))
            return Failure{tr("%1 is not in the short deck, which begins at the sixes.").arg(card.toString())};
        left += canDeal(card) ? 1 : 0;
    }
    if (hasWildCards() && cardsPerHand != 5)
        return Failure{tr("A deck with wild cards deals hands of 5 cards, not %1.").arg(cardsPerHand)};
    if (known.size() > cardsPerHand)
        return Failure{tr("%1 cards are known, but a hand has only %2.")
                           .arg(QString::number(known.size()), QString::number(cardsPerHand))};
    if (const int needed = cardsPerHand - known.size(); left < needed)
        return Failure{tr("Too few cards are left: the deck has %1, and a hand needs %2.")
                           .arg(QString::number(left), QString::number(needed))};
    return Success{};
}

QList<HandCategory> DeckSetup::categories() const {
    QList<HandCategory> all(handCategories.begin(), handCategories.end());
    if (hasWildCards())
        all.append(HandCategory::FiveOfAKind);
    return all;
}

QString DeckSetup::describe() const {
    QString words = nameOf(kind);
    if (!known.isEmpty())
        words = tr("%1, holding %2").arg(words, PokerNames::symbolsOf(cardsOf(known)));
    if (!dead.isEmpty())
        words = tr("%1, without %2").arg(words, PokerNames::symbolsOf(cardsOf(dead)));
    return words;
}

CardList cardsOf(CardSet cards) {
    CardList list;
    for (int index = 0; index < Card::count; ++index) {
        if (cards.contains(Card::fromIndex(index)))
            list.append(Card::fromIndex(index));
    }
    return list;
}

} // namespace parlor

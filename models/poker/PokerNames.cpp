#include "models/poker/PokerNames.h"

#include "models/poker/CardText.h"
#include "models/poker/Joker.h"

#include <QLocale>

namespace parlor {

QString PokerNames::of(HandCategory category) {
    static constexpr std::array names{
        QT_TR_NOOP("High card"),       QT_TR_NOOP("Pair"),           QT_TR_NOOP("Two pair"),
        QT_TR_NOOP("Three of a kind"), QT_TR_NOOP("Straight"),       QT_TR_NOOP("Flush"),
        QT_TR_NOOP("Full house"),      QT_TR_NOOP("Four of a kind"), QT_TR_NOOP("Straight flush"),
        QT_TR_NOOP("Royal flush"),     QT_TR_NOOP("Five of a kind")};
    return tr(names[static_cast<std::size_t>(category)]);
}

QString PokerNames::of(HandValue value) {
    const QString top = of(value.rankAt(0));
    const QString tops = ofSeveral(value.rankAt(0));
    switch (value.category()) {
    case HandCategory::HighCard: return tr("High card, %1").arg(top);
    case HandCategory::Pair: return tr("Pair of %1").arg(tops);
    case HandCategory::TwoPair: return tr("Two pair, %1 and %2").arg(tops, ofSeveral(value.rankAt(3)));
    case HandCategory::ThreeOfAKind: return tr("Three %1").arg(tops);
    case HandCategory::Straight: return tr("Straight, %1 high").arg(top);
    case HandCategory::Flush: return tr("Flush, %1 high").arg(top);
    case HandCategory::FullHouse: return tr("Full house, %1 over %2").arg(tops, ofSeveral(value.rankAt(3)));
    case HandCategory::FourOfAKind: return tr("Four %1").arg(tops);
    case HandCategory::StraightFlush: return tr("Straight flush, %1 high").arg(top);
    default: return of(value.category());
    }
}

QString PokerNames::of(Card card) {
    static constexpr std::array names{QT_TR_NOOP("%1 of clubs"), QT_TR_NOOP("%1 of diamonds"),
                                      QT_TR_NOOP("%1 of hearts"), QT_TR_NOOP("%1 of spades")};
    return card == jokerCard ? tr("joker") : tr(names[card.suit()]).arg(of(card.rank()));
}

QString PokerNames::of(std::span<const Card> cards) {
    QStringList names;
    for (const Card card : cards)
        names.append(of(card));
    return QLocale().createSeparatedList(names);
}

QString PokerNames::symbolsOf(std::span<const Card> cards) {
    return CardText::write(cards, Card::Form::Symbols).replace(u'T', QStringLiteral("10"));
}

QString PokerNames::of(Card::Rank rank) {
    static constexpr std::array names{QT_TR_NOOP("two"), QT_TR_NOOP("three"), QT_TR_NOOP("four"),  QT_TR_NOOP("five"),
                                      QT_TR_NOOP("six"), QT_TR_NOOP("seven"), QT_TR_NOOP("eight"), QT_TR_NOOP("nine"),
                                      QT_TR_NOOP("ten"), QT_TR_NOOP("jack"),  QT_TR_NOOP("queen"), QT_TR_NOOP("king"),
                                      QT_TR_NOOP("ace")};
    return tr(names[rank - Card::Two]);
}

QString PokerNames::ofSeveral(Card::Rank rank) {
    static constexpr std::array names{
        QT_TR_NOOP("twos"),   QT_TR_NOOP("threes"), QT_TR_NOOP("fours"), QT_TR_NOOP("fives"), QT_TR_NOOP("sixes"),
        QT_TR_NOOP("sevens"), QT_TR_NOOP("eights"), QT_TR_NOOP("nines"), QT_TR_NOOP("tens"),  QT_TR_NOOP("jacks"),
        QT_TR_NOOP("queens"), QT_TR_NOOP("kings"),  QT_TR_NOOP("aces")};
    return tr(names[rank - Card::Two]);
}

} // namespace parlor

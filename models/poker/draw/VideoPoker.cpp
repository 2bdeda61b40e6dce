#include "models/poker/draw/VideoPoker.h"

#include "models/poker/CardException.h"
#include "models/poker/Deck.h"
#include "models/poker/PokerNames.h"

#include <QRegularExpression>

namespace parlor {

namespace {

using FinalHands = QList<FinalHand>;

constexpr RankBits onlyAces = ranksBetween(Card::Ace, Card::Ace);
constexpr RankBits twoToFour = ranksBetween(Card::Two, Card::Four);

FinalHands pairsFrom(Card::Rank lowest, const char* key, const char* name) {
    return {{HandCategory::HighCard},
            {HandCategory::Pair, std::nullopt, nullptr, QT_TRANSLATE_NOOP("FinalHand", "Low pair")},
            {HandCategory::Pair, 1, key, name, ranksBetween(lowest, Card::Ace)}};
}

FinalHands twoPairToFullHouse(int twoPair, int three, int straight, int flush, int fullHouse) {
    using enum HandCategory;
    return {{TwoPair, twoPair}, {ThreeOfAKind, three}, {Straight, straight}, {Flush, flush}, {FullHouse, fullHouse}};
}

FinalHands bonusFours(int fivesToKings, int twosToFours, int aces) {
    using enum HandCategory;
    return {{FourOfAKind, fivesToKings, "four-5-k", QT_TRANSLATE_NOOP("FinalHand", "Four 5s to kings"),
             ranksBetween(Card::Five, Card::King)},
            {FourOfAKind, twosToFours, "four-2-4", QT_TRANSLATE_NOOP("FinalHand", "Four 2s to 4s"), twoToFour},
            {FourOfAKind, aces, "four-aces", QT_TRANSLATE_NOOP("FinalHand", "Four aces"), onlyAces}};
}

QList<VideoPoker> naturalGames() {
    using enum HandCategory;
    const FinalHands jacks =
        pairsFrom(Card::Jack, "jacks-or-better", QT_TRANSLATE_NOOP("FinalHand", "Jacks or better"));
    const FinalHands tens = pairsFrom(Card::Ten, "tens-or-better", QT_TRANSLATE_NOOP("FinalHand", "Tens or better"));
    const FinalHands fours{{FourOfAKind, 25}};
    const FinalHands kicked{{FourOfAKind, 160, "four-2-4-with-a-4", QT_TRANSLATE_NOOP("FinalHand", "Four 2s–4s + A–4"),
                             twoToFour, onlyAces | twoToFour},
                            {FourOfAKind, 400, "four-aces-with-2-4", QT_TRANSLATE_NOOP("FinalHand", "Four aces + 2–4"),
                             onlyAces, twoToFour}};
    const FinalHands top{{StraightFlush, 50}, {RoyalFlush, 800}};
    constexpr auto none = VideoPoker::Wild::None;
    return {{"jacks-or-better",
             "Jacks or Better",
             none,
             jacks + twoPairToFullHouse(2, 3, 4, 6, 9) + fours + top,
             {7, 6},
             {"9/6", "9/5", "8/6", "8/5", "7/5", "6/5"}},
            {"tens-or-better",
             "Tens or Better",
             none,
             tens + twoPairToFullHouse(2, 3, 4, 5, 6) + fours + top,
             {7, 6},
             {"6/5"}},
            {"bonus",
             "Bonus Poker",
             none,
             jacks + twoPairToFullHouse(2, 3, 4, 5, 8) + bonusFours(25, 40, 80) + top,
             {7, 6},
             {"8/5", "7/5", "6/5"}},
            {"double-bonus",
             "Double Bonus",
             none,
             jacks + twoPairToFullHouse(1, 3, 5, 7, 10) + bonusFours(50, 80, 160) + top,
             {7, 6, 5},
             {"10/7/5", "9/7/5", "9/6/5"}},
            {"double-double-bonus",
             "Double Double Bonus",
             none,
             jacks + twoPairToFullHouse(1, 3, 4, 6, 9) + bonusFours(50, 80, 160) + kicked + top,
             {7, 6},
             {"9/6", "10/6", "9/5", "8/5"}}};
}

QList<VideoPoker> wildGames() {
    using enum HandCategory;
    const FinalHand naturalRoyal{.category = RoyalFlush,
                                 .usualPay = 800,
                                 .ownKey = "natural-royal-flush",
                                 .ownName = QT_TRANSLATE_NOOP("FinalHand", "Natural royal"),
                                 .mostWilds = 0};
    const auto wildRoyal = [](int pay) {
        return FinalHand{.category = RoyalFlush,
                         .usualPay = pay,
                         .ownKey = "wild-royal-flush",
                         .ownName = QT_TRANSLATE_NOOP("FinalHand", "Wild royal"),
                         .leastWilds = 1};
    };
    const FinalHand fourDeuces{.category = FourOfAKind,
                               .usualPay = 200,
                               .ownKey = "four-deuces",
                               .ownName = QT_TRANSLATE_NOOP("FinalHand", "Four deuces"),
                               .leastWilds = 4};
    const FinalHands deuces{{HighCard, std::nullopt, nullptr, QT_TRANSLATE_NOOP("FinalHand", "Nothing")},
                            {ThreeOfAKind, 1},
                            {Straight, 2},
                            {Flush, 2},
                            {FullHouse, 3},
                            {FourOfAKind, 5},
                            {StraightFlush, 9},
                            {FiveOfAKind, 15},
                            wildRoyal(25),
                            fourDeuces,
                            naturalRoyal};
    const FinalHands joker =
        pairsFrom(Card::King, "kings-or-better", QT_TRANSLATE_NOOP("FinalHand", "Kings or better")) +
        twoPairToFullHouse(1, 2, 3, 5, 7) +
        FinalHands{{FourOfAKind, 20}, {StraightFlush, 50}, wildRoyal(100), {FiveOfAKind, 200}, naturalRoyal};
    return {{"deuces-wild",
             "Deuces Wild",
             VideoPoker::Wild::Deuces,
             deuces,
             {8, 7, 6, 5, 4, 3},
             {"25/15/9/5/3/2", "25/16/10/4/4/3", "25/15/9/4/4/3", "20/12/9/5/3/2"}},
            {"joker-poker", "Joker Poker", VideoPoker::Wild::Joker, joker, {8, 7, 6}, {"20/7/5", "18/7/5", "17/7/5"}}};
}

} // namespace

bool FinalHand::admits(const HandShape& hand) const {
    if (hand.wilds < leastWilds || hand.wilds > mostWilds)
        return false;
    if (ranks == everyRank)
        return true;
    const RankBits made = hand.ranksMaking(category == HandCategory::Pair ? 2 : 4);
    return (made & ranks) != 0 && (kickers == everyRank || (hand.held[0] & ~made & kickers) != 0);
}

QString FinalHand::key() const {
    return ownKey ? QLatin1String(ownKey) : categoryKey(category);
}

QString FinalHand::name() const {
    return ownName ? QCoreApplication::translate("FinalHand", ownName) : PokerNames::of(category);
}

RankBits VideoPoker::highRanks() const {
    for (const FinalHand& hand : finalHands) {
        if (hand.category == HandCategory::Pair && hand.canPay())
            return hand.ranks;
    }
    return 0;
}

void VideoPoker::addTo(HandShape& shape, Card card) const {
    if (isWild(card))
        ++shape.wilds;
    else
        shape.addNatural(card.rank(), 1U << card.suit());
}

HandShape VideoPoker::shapeOf(std::span<const Card> cards) const {
    HandShape shape;
    for (const Card card : cards)
        addTo(shape, card);
    return shape;
}

Result<PokerHand> VideoPoker::readHand(const QString& text) const {
    static const QRegularExpression remark("#|//");
    static const QRegularExpression jokerWord(QStringLiteral("-?(?:joker|🃏)-?"),
                                              QRegularExpression::CaseInsensitiveOption);
    const QStringList parts = text.section(remark, 0, 0).split(jokerWord);
    if (parts.size() > 1 && wild != Wild::Joker)
        return Failure{tr("%1 is played without a joker.").arg(title)};
    try {
        if (parts.size() == 1)
            return PokerHand(text);
        PokerHand hand;
        for (qsizetype part = 0; part < parts.size(); ++part) {
            if (part > 0)
                hand.add(jokerCard);
            const PokerHand naturals(parts[part]);
            for (const Card card : naturals.cards())
                hand.add(card);
        }
        return hand;
    } catch (const CardException& error) {
        return Failure{error.message()};
    }
}

PokerHand VideoPoker::deal(Random& random) const {
    Deck deck;
    deck.shuffle(random);
    // Putting the joker into a shuffled deck at any of 53 places shuffles all 53 cards.
    const int jokerPlace = wild == Wild::Joker ? random.below(deckSize()) : -1;
    PokerHand hand;
    while (!hand.isFull())
        hand.add(hand.size() == jokerPlace ? jokerCard : deck.deal());
    return hand;
}

const QList<VideoPoker>& VideoPoker::all() {
    static const QList<VideoPoker> games = naturalGames() + wildGames();
    return games;
}

const VideoPoker* VideoPoker::withKey(const QString& key) {
    const auto found = std::ranges::find(all(), key, &VideoPoker::key);
    return found == all().end() ? nullptr : &*found;
}

} // namespace parlor

#include "models/poker/lab/Derivation.h"

#include "models/poker/Combinations.h"

#include <QLocale>

namespace parlor {

namespace {

using Term = Derivation::Term;

Term just(int number) {
    return {QString::number(number), number};
}

Term choose(int from, int chosen) {
    return {QStringLiteral("C(%1,%2)").arg(QString::number(from), QString::number(chosen)), waysToChoose(from, chosen)};
}

Term power(const Term& base, int exponent) {
    Term result{base.text + QStringView(u"⁰¹²³⁴⁵")[exponent], 1};
    for (int factor = 0; factor < exponent; ++factor)
        result.value *= base.value;
    return result;
}

Term minus(const Term& all, int leftOut) {
    return {QStringLiteral("(%1 − %2)").arg(all.text, QString::number(leftOut)), all.value - leftOut};
}

void putInTellingOrder(DealtHand& hand) {
    const CardList cards = hand.cards;
    const auto matches = [&cards](auto property, Card card) {
        return std::ranges::count(cards, std::invoke(property, card), property);
    };
    const auto has = [&cards](Card::Rank rank) { return std::ranges::count(cards, rank, &Card::rank) > 0; };
    const bool isRun = hand.category == HandCategory::Straight || hand.category == HandCategory::StraightFlush;
    const bool isSuited = hand.category == HandCategory::Flush || hand.category >= HandCategory::StraightFlush;
    const bool isAceLow = isRun && !has(Card::King) && !has(Card::Queen) && !has(Card::Jack);
    std::ranges::stable_sort(hand.cards, std::greater(), [&](Card card) {
        const auto weight = isSuited ? matches(&Card::suit, card) : isRun ? 0 : matches(&Card::rank, card);
        return std::pair(weight, isAceLow && card.rank() == Card::Ace ? 1 : static_cast<int>(card.rank()));
    });
}

} // namespace

Term Derivation::productOf(const QList<Step>& steps) {
    QStringList factors;
    qint64 product = 1;
    for (const Step& step : steps) {
        factors.append(step.ways.text);
        product *= step.ways.value;
    }
    return {factors.join(u" × "), product};
}

QList<Derivation::Step> Derivation::stepsFor(HandCategory category) {
    const Step rank{tr("Choose a rank"), choose(13, 1)};
    const Step twoSuits{tr("Choose two of its four suits"), choose(4, 2)};
    const Step threeSuits{tr("Choose three of its four suits"), choose(4, 3)};
    const Step anotherRank{tr("Choose another rank"), choose(12, 1)};
    const Step itsSuit{tr("Choose its suit"), choose(4, 1)};
    const Step oneSuit{tr("Choose one suit for all five cards"), choose(4, 1)};
    const Step noStraight{tr("Choose five ranks, but none of the 10 straights"), minus(choose(13, 5), 10)};
    const Step noFlush{tr("Give each a suit, but not all five the same"), minus(power(just(4), 5), 4)};
    const QString anySuits = tr("Give each of them any suit");
    switch (category) {
    case HandCategory::HighCard: return {noStraight, noFlush};
    case HandCategory::Pair:
        return {rank, twoSuits, {tr("Choose three other ranks"), choose(12, 3)}, {anySuits, power(just(4), 3)}};
    case HandCategory::TwoPair:
        return {{tr("Choose two ranks"), choose(13, 2)},
                {tr("Choose two suits for each of them"), power(choose(4, 2), 2)},
                {tr("Choose a third rank"), choose(11, 1)},
                itsSuit};
    case HandCategory::ThreeOfAKind:
        return {rank, threeSuits, {tr("Choose two other ranks"), choose(12, 2)}, {anySuits, power(just(4), 2)}};
    case HandCategory::Straight: return {{tr("Choose five ranks in a row, from A–5 to 10–A"), choose(10, 1)}, noFlush};
    case HandCategory::Flush: return {oneSuit, noStraight};
    case HandCategory::FullHouse: return {rank, threeSuits, anotherRank, twoSuits};
    case HandCategory::FourOfAKind:
        return {rank, {tr("Take all four of its suits"), choose(4, 4)}, anotherRank, itsSuit};
    case HandCategory::StraightFlush:
        return {{tr("Choose five ranks in a row, from A–5 to 9–K"), choose(9, 1)}, oneSuit};
    case HandCategory::RoyalFlush: return {{tr("Take the five highest ranks"), choose(5, 5)}, oneSuit};
    default: return {};
    }
}

QList<DealtHand> Derivation::examples(const HandSource& source, HandCategory category, int wanted) {
    HandStream stream(source);
    QList<DealtHand> hands;
    // There may be fewer such hands than are wanted.
    for (int tries = 0; tries < 2 * wanted && hands.size() < wanted; ++tries) {
        DealtHand hand = stream.nextOf(category);
        putInTellingOrder(hand);
        if (std::ranges::none_of(
                hands, [&hand](const DealtHand& other) { return CardSet(other.cards) == CardSet(hand.cards); }))
            hands.append(hand);
    }
    return hands;
}

void Derivation::setSteps(const QList<Step>& steps) {
    m_steps = steps;
    refresh(static_cast<int>(steps.size()));
}

QVariant Derivation::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || index.row() >= m_steps.size())
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(index.column());
    const Step& step = m_steps[index.row()];
    const qint64 number = index.column() == Ways ? step.ways.value : productOf(m_steps.first(index.row() + 1)).value;
    if (role == NumberRole && index.column() >= Ways)
        return number;
    if (role != Qt::DisplayRole)
        return {};
    return index.column() == Choice    ? step.words
           : index.column() == Formula ? step.ways.text
                                       : QLocale().toString(number);
}

QVariant Derivation::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return QStringList{tr("Step"), tr("Formula"), tr("Ways"), tr("So far")}.value(section);
    return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
}

} // namespace parlor

#include "models/poker/CardText.h"

#include "models/poker/CardScanner.h"
#include "models/poker/HandCategory.h"

#include <QLocale>
#include <QStringList>

#include <algorithm>

namespace parlor {

namespace {

using namespace cardScanner;

/// The cards of a line, as bars, labels and `vs` part them.
using CardGroups = std::span<const CardList>;

/// The word of `text` in which `place` lies, cut short if it is long.
QStringView wordAround(QStringView text, const QChar* place) {
    constexpr qsizetype reach = 20;
    const auto endsWord = [](QChar letter) { return separatesCards(letter) || letter == u'|'; };
    const QChar* first = place;
    while (first != text.begin() && place - first < reach && !endsWord(first[-1]))
        --first;
    return {first, std::find_if(place, place + std::min<qsizetype>(reach, text.end() - place), endsWord)};
}

bool takeVersus(QStringView& text) {
    return takeWord(text, u"versus") || takeWord(text, u"vs.") || takeWord(text, u"vs");
}

/// The hand log puts one at the end of a hand.
bool takeLogLabel(QStringView& text) {
    for (const HandCategory category : handCategories) {
        QStringView rest = text;
        if (logLabel(category).isEmpty() || !takeWord(rest, QString(logLabel(category))))
            continue;
        QStringView next = afterSeparators(rest);
        if (next.isEmpty() || takeWord(next, u"|") || takeVersus(next)) {
            text = rest;
            return true;
        }
    }
    return false;
}

bool isHandSize(qsizetype cards) {
    return cards >= 5 && cards <= 7;
}

qsizetype cardsIn(CardGroups groups) {
    qsizetype cards = 0;
    for (const CardList& group : groups)
        cards += group.size();
    return cards;
}

bool areSingleCards(CardGroups groups) {
    return cardsIn(groups) == std::ssize(groups);
}

/// Three to five cards, or a flop with its turn and river apart.
bool isBoard(CardGroups groups) {
    return !groups.empty() && groups.front().size() >= 3 && cardsIn(groups) <= 5 && areSingleCards(groups.subspan(1));
}

bool isOneHand(CardGroups groups) {
    return isHandSize(cardsIn(groups)) && (groups.size() <= 2 || areSingleCards(groups) || isBoard(groups.subspan(1)));
}

bool areHoldingsAndBoard(CardGroups holdings, CardGroups board) {
    return holdings[0].size() == 2 && holdings[1].size() == 2 && isBoard(board);
}

CardSet setOf(CardGroups groups) {
    CardSet cards;
    for (const CardList& group : groups)
        cards = cards | CardSet(group);
    return cards;
}

Result<CardList> joined(CardGroups groups) {
    CardList cards;
    CardSet seen;
    for (const CardList& group : groups) {
        for (const Card card : group) {
            if (seen.contains(card))
                return Failure{CardText::heldTwice(card)};
            seen.add(card);
            cards.append(card);
        }
    }
    return cards;
}

} // namespace

struct CardText::Line {
    QVarLengthArray<CardList, 3> groups;
    std::optional<qsizetype> versus; ///< how many groups stand before it
};

Result<CardList> CardText::read(QStringView text) {
    const Result<Line> line = scan(text, false);
    return line ? joined(line->groups) : line.failure();
}

Result<LineOfHands> CardText::readHands(QStringView text) {
    const Result<Line> line = scan(text, true);
    if (!line)
        return line.failure();
    const CardGroups groups = line->groups;
    if (groups.empty() && !line->versus)
        return LineOfHands();

    // Two whole hands may each hold the same board.
    const CardGroups left = groups.first(line->versus.value_or(groups.size() == 2 ? 1 : 0));
    const CardGroups right = groups.subspan(left.size());
    if (isOneHand(left) && isOneHand(right)) {
        for (const CardGroups side : {left, right}) {
            if (const Result<CardList> cards = joined(side); !cards)
                return cards.failure();
        }
        return LineOfHands{setOf(left), setOf(right)};
    }

    const Result<CardList> cards = joined(groups);
    if (!cards)
        return cards.failure();
    if (!line->versus && isOneHand(groups))
        return LineOfHands{CardSet(*cards)};
    if (const std::span<const Card> all = *cards;
        !line->versus && all.size() == 10 && (groups.size() == 1 || areSingleCards(groups)))
        return LineOfHands{CardSet(all.first(5)), CardSet(all.last(5))};
    if (groups.size() >= 3) {
        for (const auto& [holdings, board] : {std::pair(groups.first(2), groups.subspan(2)),
                                              std::pair(groups.last(2), groups.first(groups.size() - 2))}) {
            if (areHoldingsAndBoard(holdings, board))
                return LineOfHands{CardSet(holdings[0]) | setOf(board), CardSet(holdings[1]) | setOf(board)};
        }
    }
    return Failure{describeMisfit(*line)};
}

QString CardText::write(std::span<const Card> cards, Card::Form form) {
    QStringList words;
    for (const Card card : cards)
        words.append(card.toString(form));
    return words.join(form == Card::Form::Words ? u", " : u" ");
}

QString CardText::heldTwice(Card card) {
    return tr("%1 is there twice, and a deck has only one.").arg(card.toString());
}

Result<CardText::Line> CardText::scan(QStringView text, bool holdsHands) {
    text = withoutRemark(text);
    const bool hasLabels = text.contains(u':') || text.contains(u'：');
    Line line;
    CardList group;
    const auto endGroup = [&] {
        if (!group.isEmpty())
            line.groups.append(std::exchange(group, {}));
    };
    for (QStringView rest = afterSeparators(text); !rest.isEmpty(); rest = afterSeparators(rest)) {
        const bool beginsWord = rest.begin() == text.begin() || !rest.begin()[-1].isLetterOrNumber();
        // NOLINTNEXTLINE(bugprone-branch-clone): each test consumes text, so a log's label must be tried after cards
        if (takeWord(rest, u"|") || (hasLabels && beginsWord && takeLabel(rest))) {
            endGroup();
        } else if (const std::optional<Card> card = takeCard(rest)) {
            // Past two decks' worth, a line cannot be right, however long it goes on.
            if (group.contains(*card) || line.groups.size() > qsizetype{2} * Card::count)
                return Failure{heldTwice(*card)};
            group.append(*card);
        } else if (holdsHands && !line.versus && takeVersus(rest)) {
            endGroup();
            line.versus = line.groups.size();
        } else if (holdsHands && (!group.isEmpty() || !line.groups.isEmpty()) && takeLogLabel(rest)) {
            endGroup();
        } else {
            const QStringView word = wordAround(text, rest.begin());
            const bool isBareNumbers = std::ranges::all_of(
                text, [](QChar letter) { return letter.isDigit() || separatesCards(letter) || letter == u'|'; });
            return Failure{isBareNumbers
                               ? tr("\"%1\" is not a card. Bare numbers are not read, since their codes for the "
                                    "suits differ from file to file. Write cards like AS or 10h.")
                                     .arg(word)
                               : tr("\"%1\" is not a card. Write cards like AS, 10h or Queen of Clubs.").arg(word)};
        }
    }
    endGroup();
    return line;
}

QString CardText::describeMisfit(const Line& line) {
    const CardGroups groups = line.groups;
    const CardGroups left = groups.first(line.versus.value_or(groups.size()));
    if (groups.size() <= 1 || (line.versus ? groups.size() == 2 : areSingleCards(groups))) {
        const qsizetype cards = cardsIn(isOneHand(left) ? groups.subspan(left.size()) : left);
        return tr("A hand has 5 to 7 cards, not %1.").arg(cards);
    }
    QStringList counts;
    for (const CardList& group : groups)
        counts.append(QString::number(group.size()));
    const QString last = counts.takeLast();
    return tr("This line has groups of %1 and %2 cards. Give one or two hands of 5 to 7 cards, or one or two holdings "
              "and their board.")
        .arg(counts.join(u", "), last);
}

} // namespace parlor

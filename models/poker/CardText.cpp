#include "models/poker/CardText.h"

#include "models/poker/CardSpelling.h"
#include "models/poker/HandCategory.h"

#include <QStringList>

#include <algorithm>
#include <optional>

namespace parlor {

namespace {

using namespace cardSpelling;

bool separatesCards(QChar letter) {
    // Phones put U+FE0F after a suit, to draw it in colour.
    return letter.isSpace() || QStringView(u",;，、|\"'[]\uFE0E\uFE0F").contains(letter);
}

QStringView withoutSeparators(QStringView text) {
    while (!text.isEmpty() && separatesCards(text.front()))
        text = text.sliced(1);
    while (!text.isEmpty() && separatesCards(text.back()))
        text.chop(1);
    return text;
}

// Each take...() moves `text` past what it has read.

bool takeWord(QStringView& text, QStringView word) {
    const QStringView rest = text.trimmed();
    if (!rest.startsWith(word, Qt::CaseInsensitive))
        return false;
    text = rest.sliced(word.size());
    return true;
}

std::optional<int> takeOneOf(QStringView& text, std::span<const QStringView> words) {
    for (int place = 0; place < std::ssize(words); ++place) {
        if (takeWord(text, words[place]))
            return place;
    }
    return std::nullopt;
}

std::optional<int> takeLetter(QStringView& text, QStringView letters) {
    const qsizetype place = text.isEmpty() ? -1 : letters.indexOf(text.front().toUpper());
    if (place < 0)
        return std::nullopt;
    text = text.sliced(1);
    return static_cast<int>(place);
}

std::optional<int> takeRankLetter(QStringView& text) {
    return takeWord(text, u"10") ? Card::Ten - Card::Two : takeLetter(text, rankLetters);
}

std::optional<Card> takeShortCard(QStringView& text) {
    // These words begin like AC and TH.
    if (text.startsWith(u"ace", Qt::CaseInsensitive) || text.startsWith(u"three", Qt::CaseInsensitive))
        return std::nullopt;
    if (const std::optional<int> rank = takeRankLetter(text)) {
        for (const QStringView suits : {suitLetters, suitSymbols, hollowSuitSymbols}) {
            if (const std::optional<int> suit = takeLetter(text, suits))
                return Card::fromIndex(*rank * Card::suitCount + *suit);
        }
    }
    return std::nullopt;
}

std::optional<Card> takeCardInWords(QStringView& text) {
    std::optional<int> rank = takeOneOf(text, rankWords);
    if (!rank)
        rank = takeRankLetter(text);
    if (const std::optional<int> suit = rank && takeWord(text, u"of") ? takeOneOf(text, suitWords) : std::nullopt)
        return Card::fromIndex(*rank * Card::suitCount + *suit);
    return std::nullopt;
}

std::optional<Card> takeCard(QStringView& text) {
    for (const auto take : {takeShortCard, takeCardInWords}) {
        QStringView rest = text;
        if (const std::optional<Card> card = take(rest)) {
            text = rest;
            return card;
        }
    }
    return std::nullopt;
}

/// The word of `text` in which `place` lies, cut short if it is long.
QStringView wordAround(QStringView text, const QChar* place) {
    constexpr qsizetype reach = 20;
    const QChar* first = place;
    while (first != text.begin() && place - first < reach && !separatesCards(first[-1]))
        --first;
    return {first, std::find_if(place, place + std::min<qsizetype>(reach, text.end() - place), separatesCards)};
}

QStringView withoutLogLabel(QStringView line) {
    line = withoutSeparators(line);
    for (const HandCategory category : handCategories) {
        if (const QLatin1String label = logLabel(category);
            !label.isEmpty() && line.size() > label.size() && line.endsWith(label, Qt::CaseInsensitive))
            return line.chopped(label.size());
    }
    return line;
}

} // namespace

Result<CardList> CardText::read(QStringView text) {
    CardList cards;
    CardSet seen;
    for (QStringView rest = withoutSeparators(text); !rest.isEmpty(); rest = withoutSeparators(rest)) {
        const std::optional<Card> card = takeCard(rest);
        if (!card)
            return Failure{tr("\"%1\" is not a card. Write cards like AS, 10h or Queen of Clubs.")
                               .arg(wordAround(text, rest.begin()))};
        if (seen.contains(*card))
            return Failure{heldTwice(*card)};
        seen.add(*card);
        cards.append(*card);
    }
    return cards;
}

Result<LineOfHands> CardText::readHands(QStringView line) {
    const qsizetype versus = line.indexOf(u"vs", 0, Qt::CaseInsensitive);
    QVarLengthArray<QStringView, 2> sides{versus < 0 ? line : line.first(versus)};
    if (versus >= 0)
        sides.append(line.sliced(versus + (line.sliced(versus + 2).startsWith(u'.') ? 3 : 2)));

    LineOfHands hands;
    for (const QStringView side : sides) {
        const Result<CardList> listed = read(withoutLogLabel(side));
        if (!listed)
            return listed.failure();
        const std::span<const Card> cards(listed->data(), listed->size());
        if (cards.size() >= 5 && cards.size() <= 7)
            hands.append(CardSet(cards));
        else if (versus < 0 && cards.size() == 10)
            hands = {CardSet(cards.first(5)), CardSet(cards.last(5))};
        else if (versus >= 0 || !cards.empty())
            return Failure{tr("A hand has 5 to 7 cards, not %1.").arg(cards.size())};
    }
    return hands;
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

} // namespace parlor

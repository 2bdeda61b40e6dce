#include "models/poker/CardScanner.h"

#include "models/poker/CardSpelling.h"

#include <algorithm>
#include <span>

namespace parlor::cardScanner {

namespace {

using namespace cardSpelling;

/// A character outside the 16 bits of a QChar takes two of them.
std::pair<char32_t, int> firstCharacter(QStringView text) {
    if (text.size() > 1 && text[0].isHighSurrogate() && text[1].isLowSurrogate())
        return {QChar::surrogateToUcs4(text[0], text[1]), 2};
    return {text.isEmpty() ? 0 : text[0].toUpper().unicode(), 1};
}

std::optional<int> takeOneOf(QStringView& text, std::span<const QStringView> words) {
    for (int place = 0; place < std::ssize(words); ++place) {
        if (takeWord(text, words[place]))
            return place;
    }
    return std::nullopt;
}

std::optional<int> takeRank(QStringView& text) {
    text = afterSeparators(text);
    // "Ace" and "Three" begin like AC and TH.
    if (text.size() > 2 && text[1].isLetter() && text[2].isLetter()) {
        if (const std::optional<int> rank = takeOneOf(text, rankWords))
            return rank;
    }
    if (takeWord(text, u"10"))
        return Card::Ten - Card::Two;
    const qsizetype place = text.isEmpty() ? -1 : rankLetters.indexOf(text.front().toUpper());
    text = text.sliced(place < 0 ? 0 : 1);
    return place < 0 ? std::nullopt : std::optional(static_cast<int>(place));
}

std::optional<int> takeSuit(QStringView& text) {
    text = afterSeparators(text);
    const auto [character, size] = firstCharacter(text);
    for (int suit = 0; suit < Card::suitCount; ++suit) {
        if (suitSigns[suit].find(character) != std::u32string_view::npos) {
            if (!takeWord(text, suitWords[suit]))
                text = text.sliced(size);
            return suit;
        }
    }
    return std::nullopt;
}

/// Unicode has a row of 16 for each suit, from spades down: the ace is 1, and a knight stands between jack and queen.
std::optional<Card> takeGlyph(QStringView& text) {
    constexpr char32_t firstRow = 0x1F0A0;
    const auto [character, size] = firstCharacter(text);
    const char32_t row = (character - firstRow) / 16;
    const qsizetype rank = rankLetters.indexOf(QStringView(u"-A23456789TJ-QK-")[character % 16]);
    if (row >= Card::suitCount || rank < 0)
        return std::nullopt;
    text = text.sliced(size);
    return Card::fromIndex(static_cast<int>(rank * Card::suitCount + Card::Spades - row));
}

std::optional<Card> takeRankAndSuit(QStringView& text) {
    // The hand log's label begins like a ten of spades.
    if (takeWord(text, u"straight"))
        return std::nullopt;
    std::optional<int> rank = takeRank(text);
    if (rank)
        takeWord(text, u"of");
    const std::optional<int> suit = takeSuit(text);
    if (suit && !rank)
        rank = takeRank(text);
    return rank && suit ? std::optional(Card::fromIndex(*rank * Card::suitCount + *suit)) : std::nullopt;
}

bool beginsWithCards(QStringView text) {
    while (takeCard(text)) {
        if (text.isEmpty() || separatesCards(text.front()))
            return true;
    }
    return false;
}

bool mayLeadALabel(QStringView word) {
    QStringView rest = word;
    const bool isLikeACard = word.size() < 3 && (takeRank(rest) || takeSuit(rest));
    return !isLikeACard && word.compare(u"vs", Qt::CaseInsensitive) != 0 &&
           std::ranges::all_of(word, [](QChar letter) { return letter.isLetter(); });
}

} // namespace

bool separatesCards(QChar letter) {
    // Phones put U+FE0F after a suit, to draw it in colour.
    return letter.isSpace() ||
           (!letter.isLetterOrNumber() && QStringView(u",;，、\"'“”‘’`[](){}-‐–—\uFE0E\uFE0F").contains(letter));
}

QStringView afterSeparators(QStringView text) {
    while (!text.isEmpty() && separatesCards(text.front()))
        text = text.sliced(1);
    return text;
}

bool takeWord(QStringView& text, QStringView word) {
    const QStringView rest = afterSeparators(text);
    if (!rest.startsWith(word, Qt::CaseInsensitive))
        return false;
    text = rest.sliced(word.size());
    return true;
}

std::optional<Card> takeCard(QStringView& text) {
    for (const auto take : {takeRankAndSuit, takeGlyph}) {
        QStringView rest = text;
        if (const std::optional<Card> card = take(rest)) {
            text = rest;
            return card;
        }
    }
    return std::nullopt;
}

bool takeLabel(QStringView& text) {
    constexpr qsizetype longest = 60;
    const QStringView near = text.left(longest);
    const qsizetype colon = near.indexOf(u':') < 0 ? near.indexOf(u'：') : near.indexOf(u':');
    if (colon <= 0 || near.first(colon).contains(u'|'))
        return false;
    for (QStringView rest = near.first(colon); !rest.isEmpty();) {
        const QStringView word(rest.begin(), std::ranges::find_if(rest, separatesCards));
        const bool isLaterNumber = rest.begin() != text.begin() && word.toInt() > 0;
        if (beginsWithCards(rest))
            return false;
        rest = afterSeparators(rest.sliced(word.size()));
        if (!rest.isEmpty() && !isLaterNumber && !mayLeadALabel(word))
            return false;
    }
    text = text.sliced(colon + 1);
    return true;
}

QStringView withoutRemark(QStringView line) {
    if (const qsizetype slashes = line.indexOf(u"//"); slashes >= 0)
        line = line.first(slashes);
    for (qsizetype hash = line.indexOf(u'#'); hash >= 0; hash = line.indexOf(u'#', hash + 1)) {
        // "Hand #12:" is a label.
        const QStringView rest = line.sliced(hash + 1);
        const auto* end = std::ranges::find_if(rest, [](QChar letter) { return !letter.isDigit(); });
        if (hash == 0 || end == rest.begin() || end == rest.end() || *end != u':')
            return line.first(hash);
    }
    return line;
}

} // namespace parlor::cardScanner

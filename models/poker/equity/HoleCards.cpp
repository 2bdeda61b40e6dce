#include "models/poker/equity/HoleCards.h"

#include "models/poker/CardSpelling.h"

namespace parlor {

namespace {

QString letterOfRank(Card::Rank rank) {
    return cardSpelling::rankLetters[rank - Card::Two];
}

} // namespace

QString HoleCards::name() const {
    QString text;
    for (const Card card : {high, low})
        text += letterOfRank(card.rank()) + cardSpelling::suitLetters[card.suit()].toLower();
    return text;
}

std::vector<HoleCards> HandKind::hands() const {
    std::vector<HoleCards> all;
    for (int first = Card::Spades; first >= Card::Clubs; --first) {
        for (int second = Card::Spades; second >= Card::Clubs; --second) {
            if (isPair() ? second < first : (first == second) == isSuited())
                all.emplace_back(Card(high(), static_cast<Card::Suit>(first)),
                                 Card(low(), static_cast<Card::Suit>(second)));
        }
    }
    return all;
}

QString HandKind::name() const {
    return letterOfRank(high()) + letterOfRank(low()) + (isPair() ? "" : isSuited() ? "s" : "o");
}

} // namespace parlor

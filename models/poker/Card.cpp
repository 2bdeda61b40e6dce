#include "models/poker/Card.h"

#include "models/poker/CardException.h"
#include "models/poker/CardSpelling.h"
#include "models/poker/CardText.h"
#include "models/poker/Joker.h"

namespace parlor {

Card::Card(const QString& text) {
    const Result<CardList> cards = CardText::read(text);
    if (!cards)
        throw CardException(cards.error());
    if (cards->size() != 1)
        throw CardException(tr("\"%1\" is not one card.").arg(text));
    *this = cards->front();
}

QString Card::toString(Form form) const {
    using namespace cardSpelling;
    if (*this == jokerCard)
        return QStringLiteral("Joker");
    if (form == Form::Words)
        return QStringLiteral("%1 of %2").arg(rankWords[rank() - Two], suitWords[suit()]);
    return QString(rankLetters[rank() - Two]) + (form == Form::Symbols ? suitSymbols : suitLetters)[suit()];
}

} // namespace parlor

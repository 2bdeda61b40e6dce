#pragma once

#include "models/common/Result.h"
#include "models/poker/CardSet.h"

#include <QVarLengthArray>

namespace parlor {

using CardList = QVarLengthArray<Card, 10>;
/// The hands on one line of a file: none, one or two.
using LineOfHands = QVarLengthArray<CardSet, 2>;

/// Reads and writes rows of cards, as people type them and as files of hands hold them.
class CardText {
    Q_DECLARE_TR_FUNCTIONS(CardText)

public:
    /// Different cards in any Card::Form, with spaces, commas, semicolons, quotes or nothing between them.
    static Result<CardList> read(QStringView text);
    /// A hand of 5 to 7 cards, which the hand log's label may follow; or two such hands around `vs`; or ten cards,
    /// which are two hands of five. A line of separators alone holds no hand.
    static Result<LineOfHands> readHands(QStringView line);

    /// With a space between cards, or a comma between cards in words.
    static QString write(std::span<const Card> cards, Card::Form form = Card::Form::Letters);

    static QString heldTwice(Card card);
};

} // namespace parlor

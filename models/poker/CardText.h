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
    /// Different cards, each in any form that cardScanner takes. Bars and labels may stand among them, and a remark
    /// after them.
    static Result<CardList> read(QStringView text);
    /// One hand: 5 to 7 cards, or a holding and its board. Or two: ten cards, two hands, or two holdings and their
    /// board. Bars, labels and `vs` part the groups, which are never run together and cut again. A line with no cards
    /// holds no hand.
    static Result<LineOfHands> readHands(QStringView text);

    /// With a space between cards, or a comma between cards in words.
    static QString write(std::span<const Card> cards, Card::Form form = Card::Form::Letters);

    static QString heldTwice(Card card);

private:
    struct Line;

    static Result<Line> scan(QStringView text, bool holdsHands);
    static QString describeMisfit(const Line& line);
};

} // namespace parlor

#include "app/cli/Command.h"
#include "app/cli/PokerEquityCommand.h"
#include "app/cli/PokerStatsCommand.h"
#include "app/cli/PokerTableCommands.h"
#include "models/poker/CardException.h"
#include "models/poker/CardText.h"
#include "models/poker/draw/Hold.h"
#include "models/poker/draw/PerfectPlay.h"

namespace parlor {

namespace {

Result<QString> rankOfLine(const TextLine& line) {
    const Result<LineOfHands> hands = CardText::readHands(line.text);
    if (!hands)
        return hands.failure();
    if (hands->size() > 1)
        return Failure{"A hand has 5 to 7 cards, and this line holds two hands."};
    return hands->isEmpty() ? QString() : QString(categoryKey(HandValue::of(hands->front()).category()));
}

Result<QString> winnerOfLine(const TextLine& line) {
    const Result<LineOfHands> hands = CardText::readHands(line.text);
    if (!hands)
        return hands.failure();
    if (hands->isEmpty())
        return QString();
    if (hands->size() == 1)
        return Failure{"This is one hand. Give ten cards, or two hands of 5 to 7 cards around \"vs\"."};
    const HandValue first = HandValue::of(hands->front());
    const HandValue second = HandValue::of(hands->back());
    return QString(first == second ? "tie" : first > second ? "1" : "2");
}

PayTable chosenPayTable(const Arguments& arguments) {
    const Result<PayTable> table = PayTable::fromName(arguments.text("paytable"), VideoPoker::jacksOrBetter());
    if (!table)
        throw UsageError{table.error()};
    return *table;
}

void printHolds(const QList<Hold>& holds, Console& console) {
    QStringList header{"hold", "draws", "expected"};
    for (const HandCategory category : handCategories)
        header.append(categoryKey(category));
    console.print(header.join(','));
    for (const Hold& hold : holds) {
        QStringList row{hold.kept.toString(), QString::number(hold.outcomes.counts.total()),
                        QString::number(hold.expectedPay, 'f', 9)};
        for (const HandCategory category : handCategories)
            row.append(QString::number(hold.outcomes.counts[category]));
        console.print(row.join(','));
    }
}

void adviseDraw(const Arguments& arguments, Console& console) {
    const PayTable payTable = chosenPayTable(arguments);
    try {
        printHolds(rankHolds(PokerHand(arguments.operands().join(' ')), payTable), console);
    } catch (const CardException& error) {
        console.complain(error.message());
    }
}

void printPayback(const Arguments& arguments, Console& console) {
    console.print(QString::number(100 * PerfectPlay::of(chosenPayTable(arguments)).payback, 'f', 6) + '%');
}

} // namespace

CommandGroup pokerCommands() {
    const QCommandLineOption payTable(
        "paytable", "What a full house and a flush pay (9/6), or all nine pays, as 800/50/25/9/6/4/3/2/1.", "PAYS",
        "9/6");
    const auto answering = [](Result<QString> (*answer)(const TextLine&)) {
        return [answer](const Arguments& arguments, Console& console) {
            console.answerLines(arguments.operand(0), answer);
        };
    };
    return {"poker",
            {
                pokerStatsCommand(),
                {"rank",
                 "[FILE]",
                 "Names the category of each hand.\nA line holds 5 to 7 cards, such as AS 10h Q♣ 4d 4c.",
                 {},
                 answering(rankOfLine)},
                {"compare",
                 "[FILE]",
                 "Says which of two hands wins: 1, 2 or tie.\n"
                 "A line holds ten cards, or two hands of 5 to 7 cards around \"vs\".",
                 {},
                 answering(winnerOfLine)},
                {"draw",
                 "HAND...",
                 "Lists the 32 ways to draw to five cards, best first.\n"
                 "Prints CSV, with the expected Jacks or Better payout and the count of each final hand.",
                 {payTable},
                 adviseDraw},
                {"payback", "", "Works out what Jacks or Better returns under perfect play.", {payTable}, printPayback},
                pokerEquityCommand(),
                pokerMatchCommand(),
                pokerTrainCommand(),
            }};
}

} // namespace parlor

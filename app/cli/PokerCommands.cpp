#include "app/cli/Command.h"
#include "app/cli/PokerDrawCommands.h"
#include "app/cli/PokerEquityCommand.h"
#include "app/cli/PokerLabCommands.h"
#include "app/cli/PokerStatsCommand.h"
#include "app/cli/PokerTableCommands.h"
#include "models/poker/CardText.h"
#include "models/poker/HandValue.h"

namespace parlor {

namespace {

Result<QString> rankOfLine(const TextLine& line) {
    const Result<LineOfHands> hands = CardText::readHands(line.text);
    if (!hands)
        return hands.failure();
    if (hands->size() > 1)
        return Failure{"A hand has 5 to 7 cards, and this line holds two hands, or two holdings and their board."};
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

} // namespace

CommandGroup pokerCommands() {
    const auto answering = [](Result<QString> (*answer)(const TextLine&)) {
        return [answer](const Arguments& arguments, Console& console) {
            console.answerLines(arguments.operand(0), answer);
        };
    };
    return {"poker",
            {
                pokerStatsCommand(),
                pokerRunsCommand(),
                pokerTallyCommand(),
                {"rank",
                 "[FILE]",
                 "Names the category of each hand.\nA line holds 5 to 7 cards, such as AS 10h Q♣ 4d 4c.",
                 {},
                 answering(rankOfLine)},
                {"compare",
                 "[FILE]",
                 "Says which of two hands wins: 1, 2 or tie.\n"
                 "A line holds ten cards, two hands of 5 to 7 cards around \"vs\" or \"|\",\n"
                 "or two holdings and their board, as in 9c 9d | Qs Qh | 4s 4h 9h.",
                 {},
                 answering(winnerOfLine)},
                pokerDrawCommand(),
                pokerPaybackCommand(),
                pokerEquityCommand(),
                pokerMatchCommand(),
                pokerTrainCommand(),
            }};
}

} // namespace parlor

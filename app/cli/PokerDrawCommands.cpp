#include "app/cli/PokerDrawCommands.h"

#include "models/poker/CardException.h"
#include "models/poker/draw/Hold.h"
#include "models/poker/draw/PerfectPlay.h"

namespace parlor {

namespace {

/// The named numbers that follow a hold's expected payout.
using DrawCounts = QList<std::pair<QString, qint64>>;

QStringList videoPokerKeys() {
    QStringList keys;
    for (const VideoPoker& game : VideoPoker::all())
        keys.append(game.key);
    return keys;
}

QList<QCommandLineOption> payTableOptions() {
    return {
        {"game", "One of " + videoPokerKeys().join(", ") + ".", "KEY", VideoPoker::jacksOrBetter().key},
        {"pays", "Pays that differ from the game's usual ones, as full-house=8,flush=5.", "KEY=PAY,..."},
        {"paytable", "What a full house and a flush pay (9/6), or all nine pays, as 800/50/25/9/6/4/3/2/1.", "PAYS"}};
}

PayTable chosenPayTable(const Arguments& arguments) {
    const VideoPoker& game = VideoPoker::all()[arguments.choice("game", videoPokerKeys())];
    Result<PayTable> table =
        arguments.isSet("paytable") ? PayTable::fromName(arguments.text("paytable"), game) : PayTable(game);
    if (table && arguments.isSet("pays"))
        table = table->withPays(arguments.text("pays"));
    if (!table)
        throw UsageError{table.error()};
    if (!arguments.isSet("game") && !arguments.isSet("pays"))
        table->setAward(PayTable::Award::HighestLine);
    return *table;
}

DrawCounts countsByCategory(const Hold& hold, const PayTable& /*payTable*/) {
    DrawCounts counts;
    for (const HandCategory category : handCategories)
        counts.append({categoryKey(category), hold.outcomes.counts[category]});
    return counts;
}

DrawCounts countsByPayingHand(const Hold& hold, const PayTable& payTable) {
    DrawCounts counts;
    qint64 unpaid = hold.outcomes.counts.total();
    for (const int place : payTable.payingPlaces()) {
        counts.append({payTable.game().finalHands[place].key(), hold.outcomes.finalHands[place]});
        unpaid -= hold.outcomes.finalHands[place];
    }
    counts.append({"nothing", unpaid});
    return counts;
}

void printHolds(const QList<Hold>& holds, const std::function<DrawCounts(const Hold&)>& countsOf, Console& console) {
    QStringList header{"hold", "draws", "expected"};
    for (const auto& [key, count] : countsOf(holds.front()))
        header.append(key);
    console.print(header.join(','));
    for (const Hold& hold : holds) {
        QStringList row{hold.kept.toString(), QString::number(hold.outcomes.counts.total()),
                        QString::number(hold.expectedPay, 'f', 9)};
        for (const auto& [key, count] : countsOf(hold))
            row.append(QString::number(count));
        console.print(row.join(','));
    }
}

void adviseDraw(const Arguments& arguments, Console& console) {
    const PayTable payTable = chosenPayTable(arguments);
    const Result<PokerHand> hand = payTable.game().readHand(arguments.operands().join(' '));
    if (!hand) {
        console.complain(hand.error());
        return;
    }
    const auto countsOf = arguments.isSet("game") ? countsByPayingHand : countsByCategory;
    try {
        printHolds(rankHolds(*hand, payTable), [&](const Hold& hold) { return countsOf(hold, payTable); }, console);
    } catch (const CardException& error) {
        console.complain(error.message());
    }
}

void printPayback(const Arguments& arguments, Console& console) {
    console.print(QString::number(100 * PerfectPlay::of(chosenPayTable(arguments)).payback, 'f', 6) + '%');
}

} // namespace

Command pokerDrawCommand() {
    return {
        "draw", "HAND...",
        "Lists the 32 ways to draw to five cards, best first.\n"
        "Prints CSV, with the expected payout and the count of each category or, with --game, of each paying hand.\n"
        "The joker is written Joker.",
        payTableOptions(), adviseDraw};
}

Command pokerPaybackCommand() {
    return {"payback", "", "Works out what a video poker game returns under perfect play.", payTableOptions(),
            printPayback};
}

} // namespace parlor

#include "app/cli/PokerEquityCommand.h"

#include "models/poker/equity/RangeText.h"
#include "models/poker/equity/engine/ExactCount.h"
#include "models/poker/equity/engine/TrialDeals.h"

#include <QThread>

#include <future>

namespace parlor {

namespace {

Result<CardList> cardsOfOption(const Arguments& arguments, const QString& option) {
    Result<CardList> cards = CardText::read(arguments.isSet(option) ? arguments.text(option) : QString());
    if (!cards)
        return Failure{QStringLiteral("--%1: %2").arg(option, cards.error())};
    return cards;
}

Result<Matchup> matchupAskedFor(const Arguments& arguments) {
    QList<HandRange> ranges;
    for (const QString& text : arguments.operands()) {
        const Result<HandRange> range = RangeText::read(text);
        if (!range)
            return Failure{Matchup::aboutPlayer(static_cast<int>(ranges.size()), range.error())};
        ranges.append(*range);
    }
    const Result<CardList> board = cardsOfOption(arguments, "board");
    const Result<CardList> dead = cardsOfOption(arguments, "dead");
    if (!board || !dead)
        return board ? dead.failure() : board.failure();
    return Matchup::of(ranges, *board, *dead);
}

Equities waitForEquities(Console& console, const std::function<std::optional<Equities>(JobControl&)>& work) {
    JobControl control;
    auto result = std::async(std::launch::async, [&] { return work(control); });
    while (result.wait_for(std::chrono::milliseconds(250)) != std::future_status::ready)
        console.showProgress(QStringLiteral("%1%").arg(std::min(99, static_cast<int>(100 * control.progress))));
    console.showProgress({});
    return *result.get();
}

void printEquities(const Equities& equities, Console& console) {
    const bool isSimulated = equities.method == Equities::Method::Simulated;
    console.print(isSimulated ? "player,equity,win,tie,margin" : "player,equity,win,tie");
    for (int player = 0; player < std::ssize(equities.players); ++player) {
        QList<double> shares{equities.equity(player), equities.win(player), equities.tie(player)};
        if (isSimulated)
            shares.append(equities.margin(player));
        QStringList row{QString::number(player + 1)};
        for (const double share : shares)
            row.append(QString::number(share, 'f', 12));
        console.print(row.join(','));
    }
}

void reportEquities(const Arguments& arguments, Console& console) {
    if (arguments.operands().size() > Matchup::maxPlayers)
        throw UsageError{QStringLiteral("There can be 2 to 6 players, not %1. Put a range with spaces in quotes.")
                             .arg(arguments.operands().size())};
    const EquityOrder order{.threads = arguments.isSet("threads")
                                           ? static_cast<int>(arguments.number("threads", 1, 1024))
                                           : QThread::idealThreadCount()};
    const qint64 trials = arguments.isSet("trials") ? arguments.number("trials", 1, TrialDeals::mostTrials) : 0;
    const std::uint64_t seed = arguments.seed();
    const Result<Matchup> matchup = matchupAskedFor(arguments);
    if (!matchup)
        return console.complain(matchup.error());
    if (trials > 0) {
        const TrialDeals deals(*matchup, order);
        return printEquities(
            waitForEquities(console, [&](JobControl& control) { return deals.run(trials, seed, control); }), console);
    }
    const ExactCount count(*matchup, order);
    if (!count.isWithinReach())
        return console.complain("Counting every deal of these ranges would take one core more than an hour. "
                                "Narrow them, or simulate with --trials 1e7.");
    printEquities(waitForEquities(console, [&](JobControl& control) { return count.run(control); }), console);
}

} // namespace

Command pokerEquityCommand() {
    return {"equity",
            "RANGE RANGE...",
            "Works out each Hold'em player's exact share of the pot.\n"
            "Each of 2 to 6 players has a hand or a range, such as AhKh, QQ+,AJs+,T9s-65s or random.\n"
            "Prints CSV: the share of the pot, and the chances of winning it and of sharing it.",
            {{"board", "The 3, 4 or 5 cards on the table, such as 2h7hQc.", "CARDS"},
             {"dead", "Cards that nobody can get.", "CARDS"},
             {"trials", "Simulates N deals instead, up to 1e12, and adds the 95% margin.", "N"},
             Arguments::seedOption(),
             {"threads", "How many threads work (one for each core). The result is the same.", "N"}},
            reportEquities};
}

} // namespace parlor

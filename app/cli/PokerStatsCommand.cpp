#include "app/cli/PokerStatsCommand.h"

#include "app/cli/PokerDealOptions.h"
#include "models/poker/engine/HandDealer.h"
#include "models/poker/odds/HandLog.h"
#include "models/poker/odds/OddsReport.h"

namespace parlor {

namespace {

Result<OddsSample> dealSample(const Arguments& arguments, HandSource source, Console& console) {
    const qint64 hands = arguments.number("hands", 1, HandDealer::maxHands);
    const int threads = chosenThreads(arguments);
    source.seed = arguments.seed();
    OddsSample sample = OddsSample::empty(source.cardsPerHand, source.seed, source.deck);
    DealingProgress progress(console, hands);
    if (arguments.isSet("log")) {
        const Result<CategoryCounts> logged = HandLog::write(arguments.text("log"), source, hands, [&](qint64 written) {
            progress.show(written);
            return true;
        });
        if (!logged)
            return logged.failure();
        sample.counts = *logged;
        return sample;
    }
    HandDealer dealer(source, threads);
    while (dealer.dealt() < hands) {
        progress.show(dealer.dealt());
        dealer.dealTowards(hands);
    }
    sample.counts = dealer.counts();
    return sample;
}

OddsSample everyHandSample(const Arguments& arguments, const HandSource& source) {
    for (const QString& option : QStringList{"hands", "log"}) {
        if (arguments.isSet(option))
            throw UsageError{
                QStringLiteral("--exact counts every hand and deals none, so it takes no --%1.").arg(option)};
    }
    OddsSample sample = OddsSample::empty(source.cardsPerHand, {}, source.deck);
    sample.counts = sample.exact;
    return sample;
}

void reportStats(const Arguments& arguments, Console& console) {
    constexpr std::array reports{oddsReport::classic, oddsReport::csv, oddsReport::json};
    const auto report = reports[arguments.choice("format", {"classic", "csv", "json"})];
    const Result<HandSource> source = chosenDeck(arguments);
    if (!source)
        return console.complain(source.error());
    const Result<OddsSample> sample =
        arguments.isSet("exact") ? everyHandSample(arguments, *source) : dealSample(arguments, *source, console);
    if (sample)
        console.write(report(*sample));
    else
        console.complain(sample.error());
}

} // namespace

Command pokerStatsCommand() {
    return {"stats", "", "Deals hands and reports how often each kind came.",
            QList<QCommandLineOption>{{"hands", "How many hands to deal, up to 1e12 (50,000).", "N", "50000"},
                                      Arguments::seedOption(),
                                      threadsOption(),
                                      {"log", "Also writes every hand to FILE.", "FILE"},
                                      {"exact", "Counts every possible hand instead of dealing."},
                                      {"format", "classic, csv or json (classic).", "FORMAT", "classic"}} +
                deckOptions(),
            reportStats};
}

} // namespace parlor

#include "app/cli/PokerLabCommands.h"

#include "app/cli/PokerDealOptions.h"
#include "models/poker/lab/runs/RunCounts.h"
#include "models/poker/lab/tally/TallyReader.h"
#include "models/poker/odds/OddsReport.h"
#include "models/poker/odds/SampleStatistics.h"

#include <QLocale>

namespace parlor {

namespace {

HandCategory chosenCategory(const Arguments& arguments, const DeckSetup& deck) {
    QStringList keys;
    for (const HandCategory category : deck.categories())
        keys.append(categoryKey(category));
    return deck.categories().at(arguments.choice("category", keys));
}

/// From the least to the greatest count that came, or that had any likelihood of coming.
void printRunHistogram(const RunCounts& counts, HandCategory category, Console& console) {
    const RunCounts::Histogram& histogram = counts.histogramOf(category);
    const Binomial distribution = counts.distributionOf(category);
    const auto runs = static_cast<double>(counts.runs);
    const double tail = 0.0005 / runs;
    const qint64 last = std::max(histogram.rbegin()->first, distribution.quantile(1 - tail));
    QByteArray text = "count,runs,expected\n";
    for (qint64 count = std::min(histogram.begin()->first, distribution.quantile(tail)); count <= last; ++count) {
        text += QByteArray::number(count) + ',' +
                QByteArray::number(histogram.contains(count) ? histogram.at(count) : 0) + ',' +
                QByteArray::number(runs * distribution.exactly(count), 'f', 6) + '\n';
        if (text.size() > 65'536 || count == last)
            console.write(std::exchange(text, {}));
    }
}

void reportRuns(const Arguments& arguments, Console& console) {
    const qint64 hands = arguments.number("hands", 1, HandDealer::maxHands);
    const qint64 runs = arguments.number("runs", 1, std::min(RunCounts::maxRuns, HandDealer::maxHands / hands));
    Result<HandSource> source = chosenDeck(arguments);
    if (!source)
        return console.complain(source.error());
    source->seed = arguments.seed();
    const HandCategory category = chosenCategory(arguments, source->deck);
    RunDealer dealer(*source, hands, {category}, chosenThreads(arguments));
    DealingProgress progress(console, hands * runs);
    while (dealer.counts().runs < runs) {
        progress.show(dealer.handsDealt());
        dealer.dealOn();
    }
    printRunHistogram(dealer.counts(), category, console);
}

void reportTally(const Arguments& arguments, Console& console) {
    const Result<HandSource> source = chosenDeck(arguments);
    if (!source)
        return console.complain(source.error());
    OddsSample total = OddsSample::empty(source->cardsPerHand, {}, source->deck);
    StandardInput input;
    const Result<QList<Tally>> groups = arguments.operand(0) == "-"
                                            ? TallyReader::read(input, total.exact)
                                            : TallyReader::readFile(arguments.operand(0), total.exact);
    if (!groups)
        return console.complain(groups.error());
    for (const Tally& group : *groups)
        total.counts += group.counts;
    console.write(oddsReport::csv(total));
    console.note(FairnessTest::of(total.counts, total.exact).sentence());
}

} // namespace

Command pokerRunsCommand() {
    return {"runs", "",
            "Repeats a deal, and counts the runs by how many hands of one kind they had.\n"
            "Prints CSV: count,runs,expected, where expected is the binomial's number of runs.",
            QList<QCommandLineOption>{{"category", "The kind of hand, such as two-pair.", "KEY"},
                                      {"runs", "How many runs, up to 1e7, and 1e12 hands in all.", "R"},
                                      {"hands", "How many hands a run has (50,000).", "N", "50000"},
                                      Arguments::seedOption(),
                                      threadsOption()} +
                deckOptions(),
            reportRuns};
}

Command pokerTallyCommand() {
    return {"tally", "FILE",
            "Adds up the hands that people counted, and says whether they look fair.\n"
            "FILE is a table with the kinds of hand along one side and a group to each line of the other.\n"
            "Prints the CSV of stats, and the verdict on standard error.",
            deckOptions(), reportTally};
}

} // namespace parlor

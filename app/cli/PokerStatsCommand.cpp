#include "app/cli/PokerStatsCommand.h"

#include "models/poker/engine/HandDealer.h"
#include "models/poker/odds/HandLog.h"
#include "models/poker/odds/OddsReport.h"

#include <QElapsedTimer>
#include <QLocale>
#include <QThread>

namespace parlor {

namespace {

class DealingProgress {
public:
    DealingProgress(Console& console, qint64 hands) : m_console(console), m_hands(hands) { m_clock.start(); }

    void show(qint64 dealt) {
        const qint64 now = m_clock.elapsed();
        if (now - m_shownAt < 200)
            return;
        m_shownAt = now;
        const QLocale locale;
        m_console.showProgress(QStringLiteral("%1%: %2 hands, %3 a second")
                                   .arg(QString::number(100 * dealt / m_hands), locale.toString(dealt),
                                        locale.toString(1000 * dealt / now)));
    }

private:
    Console& m_console;
    qint64 m_hands;
    QElapsedTimer m_clock;
    qint64 m_shownAt = 0;
};

Result<OddsSample> dealSample(const Arguments& arguments, int cardsPerHand, Console& console) {
    const qint64 hands = arguments.number("hands", 1, HandDealer::maxHands);
    const auto threads = static_cast<int>(arguments.isSet("threads") ? arguments.number("threads", 1, 1024)
                                                                     : QThread::idealThreadCount());
    const HandSource source{arguments.seed(), cardsPerHand};
    OddsSample sample = OddsSample::empty(cardsPerHand, source.seed);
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

OddsSample everyHandSample(const Arguments& arguments, int cardsPerHand) {
    for (const QString& option : QStringList{"hands", "log"}) {
        if (arguments.isSet(option))
            throw UsageError{
                QStringLiteral("--exact counts every hand and deals none, so it takes no --%1.").arg(option)};
    }
    OddsSample sample = OddsSample::empty(cardsPerHand);
    sample.counts = sample.exact;
    return sample;
}

void reportStats(const Arguments& arguments, Console& console) {
    constexpr std::array reports{oddsReport::classic, oddsReport::csv, oddsReport::json};
    const auto report = reports[arguments.choice("format", {"classic", "csv", "json"})];
    const int cardsPerHand = arguments.choice("cards", {"5", "7"}) == 0 ? 5 : 7;
    const Result<OddsSample> sample = arguments.isSet("exact") ? everyHandSample(arguments, cardsPerHand)
                                                               : dealSample(arguments, cardsPerHand, console);
    if (sample)
        console.write(report(*sample));
    else
        console.complain(sample.error());
}

} // namespace

Command pokerStatsCommand() {
    return {"stats",
            "",
            "Deals hands and reports how often each kind came.",
            {{"hands", "How many hands to deal, up to 1e12 (50,000).", "N", "50000"},
             Arguments::seedOption(),
             {"threads", "How many threads deal (one for each core). The result is the same.", "N"},
             {"log", "Also writes every hand to FILE.", "FILE"},
             {"cards", "Cards in a hand (5); of seven, the best five count.", "5|7", "5"},
             {"exact", "Counts every possible hand instead of dealing."},
             {"format", "classic, csv or json (classic).", "FORMAT", "classic"}},
            reportStats};
}

} // namespace parlor

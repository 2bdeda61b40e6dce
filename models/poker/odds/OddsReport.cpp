#include "models/poker/odds/OddsReport.h"

#include "models/poker/odds/SampleStatistics.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>

namespace parlor::oddsReport {

QByteArray classic(const OddsSample& sample) {
    using enum HandCategory;
    constexpr std::array<std::pair<HandCategory, const char*>, 7> rows{{{Pair, "P(Pair)"},
                                                                        {TwoPair, "P(Two Pair)"},
                                                                        {ThreeOfAKind, "P(Three of a Kind)"},
                                                                        {Straight, "P(Straight)"},
                                                                        {Flush, "P(Flush)"},
                                                                        {FullHouse, "P(Full House)"},
                                                                        {FourOfAKind, "P(Four of a Kind)"}}};
    CategoryCounts counts = sample.counts;
    counts[Flush] += std::exchange(counts[StraightFlush], 0) + std::exchange(counts[RoyalFlush], 0);
    QString text = QStringLiteral("\n%1 hands dealt\n\n").arg(QLocale(QLocale::English).toString(sample.hands()));
    for (const auto& [category, label] : rows)
        text += QString::asprintf("%-18s = %6.3f%%\n", label, 100 * counts.share(category));
    if (sample.deck.hasWildCards())
        text += QString::asprintf("%-18s = %6.3f%%\n", "P(Five of a Kind)", 100 * counts.share(FiveOfAKind));
    return text.toUtf8();
}

QByteArray csv(const OddsSample& sample) {
    const auto fraction = [](double share) { return QString::number(share, 'f', QLocale::FloatingPointShortest); };
    QString text = QStringLiteral("category,count,share,exact\n");
    for (const HandCategory category : sample.deck.categories())
        text += QStringLiteral("%1,%2,%3,%4\n")
                    .arg(categoryKey(category), QString::number(sample.counts[category]),
                         fraction(sample.counts.share(category)), fraction(sample.exact.share(category)));
    return text.toUtf8();
}

QByteArray json(const OddsSample& sample) {
    QJsonArray categories;
    for (const HandCategory category : sample.deck.categories()) {
        const ShareRange interval = wilsonInterval(sample.counts[category], sample.hands());
        categories.append(QJsonObject{{"category", categoryKey(category)},
                                      {"count", sample.counts[category]},
                                      {"share", sample.counts.share(category)},
                                      {"low", interval.low},
                                      {"high", interval.high},
                                      {"exact", sample.exact.share(category)}});
    }
    QJsonObject report{{"cards", sample.cardsPerHand}, {"hands", sample.hands()}, {"categories", categories}};
    if (!sample.deck.isPlain()) {
        report["deck"] = DeckSetup::keys().at(static_cast<int>(sample.deck.kind));
        report["known"] = CardText::write(cardsOf(sample.deck.known));
        report["dead"] = CardText::write(cardsOf(sample.deck.dead));
    }
    // As text, because many readers of JSON round numbers above 2^53.
    if (sample.seed)
        report["seed"] = QString::number(*sample.seed);
    if (const FairnessTest test = FairnessTest::of(sample.counts, sample.exact); test.degreesOfFreedom > 0)
        report["chiSquare"] =
            QJsonObject{{"statistic", test.statistic}, {"degreesOfFreedom", test.degreesOfFreedom}, {"p", test.chance}};
    return QJsonDocument(report).toJson();
}

} // namespace parlor::oddsReport

#include "models/common/Random.h"
#include "models/poker/CardText.h"
#include "models/poker/draw/EveryDeal.h"
#include "models/poker/draw/PurseOutlook.h"
#include "tests/support/TestSupport.h"

#include <map>

namespace parlor {

class VideoPokerTest : public QObject {
    Q_OBJECT

    static PayTable table(const QString& game, const QString& pays = {}) {
        return *PayTable(*VideoPoker::withKey(game)).withPays(pays);
    }

    static QString paidAs(const PayTable& pays, const QString& text) {
        const PokerHand hand = *pays.game().readHand(text);
        return pays.game().finalHands[pays.placeOf(pays.game().shapeOf(hand.cards()))].key();
    }

    static void drawEveryCard(CardList& hand, std::span<const Card> stock, const PayTable& pays,
                              ByFinalHand<qint64>& hands) {
        if (hand.size() == 5) {
            ++hands[pays.placeOf(pays.game().shapeOf(hand))];
            return;
        }
        for (std::size_t next = 0; next < stock.size(); ++next) {
            hand.append(stock[next]);
            drawEveryCard(hand, stock.subspan(next + 1), pays, hands);
            hand.removeLast();
        }
    }

private slots:
    void aHandEarnsTheHighestPayThatApplies_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("pays");
        QTest::addColumn<QString>("key");
        QTest::newRow("TS TH 4C 7D 2S") << "tens-or-better" << "" << "tens-or-better";
        QTest::newRow("4S 4H 4C 4D AS") << "bonus" << "" << "four-2-4";
        QTest::newRow("3S 3H 3C 3D AS") << "double-double-bonus" << "" << "four-2-4-with-a-4";
        QTest::newRow("AS AH AC AD 5S") << "double-double-bonus" << "" << "four-aces";
        QTest::newRow("AS AH AC AD 4S") << "double-double-bonus" << "four-aces-with-2-4=100" << "four-aces";
        QTest::newRow("2S 2H 2C 2D AS") << "deuces-wild" << "" << "four-deuces";
        QTest::newRow("2S 2H 2C 2D KS") << "deuces-wild" << "four-deuces=20" << "wild-royal-flush";
        QTest::newRow("2S 2H 9C 9D KS") << "deuces-wild" << "" << "four-of-a-kind";
        QTest::newRow("2S 2H 9C 9D QS") << "deuces-wild" << "full-house=6" << "full-house";
        QTest::newRow("2S AH 3H 4H 5H") << "deuces-wild" << "" << "straight-flush";
        QTest::newRow("2S KH AD 3C 4H") << "deuces-wild" << "" << "high-card";
        QTest::newRow("Joker KH 3D 7C 9H") << "joker-poker" << "" << "kings-or-better";
        QTest::newRow("Joker QH 3D 7C 9H") << "joker-poker" << "" << "pair";
        QTest::newRow("9S 9H 9D 9C JOKER") << "joker-poker" << "" << "five-of-a-kind";
    }

    void aHandEarnsTheHighestPayThatApplies() {
        QFETCH(QString, game);
        QFETCH(QString, pays);
        QFETCH(QString, key);
        QCOMPARE(paidAs(table(game, pays), QTest::currentDataTag()), key);
    }

    void drawsAgreeWithDrawingEveryCardUnderAnyPays() {
        Random random(7);
        for (int round = 0; round < 7 * 24; ++round) {
            PayTable pays(VideoPoker::all()[round % 7]);
            for (const int place : pays.payingPlaces())
                pays.setPay(place, random.below(20));
            std::vector<Card> deck(pays.game().deckSize());
            std::ranges::generate(deck, [index = 0]() mutable { return Card::fromIndex(index++); });
            random.shuffle(deck);
            const std::span<const Card> cards = deck;
            const int kept = round % 6;
            const std::size_t stock = kept < 3 ? 16 : 44;
            CardList hand(cards.begin(), cards.begin() + kept);
            ByFinalHand<qint64> expected{};
            drawEveryCard(hand, cards.last(stock), pays, expected);
            QCOMPARE(DrawOutcomes::of(CardSet(hand), CardSet(cards.first(cards.size() - stock)), pays).finalHands,
                     expected);
        }
    }

    void countingAllDealsAgreesWithWalkingOne() {
        const PayTable pays = table("joker-poker", "straight=9,five-of-a-kind=0");
        const EveryDeal every(pays);
        QCOMPARE(every.deals().size(), 150'891U);
        Random random(3);
        for (int round = 0; round < 12; ++round) {
            const EveryDeal::Deal deal = round == 0 ? every.deals().back() : random.pick(every.deals());
            PokerHand hand;
            for (const int card : deal.cards)
                hand.add(Card::fromIndex(card));
            for (const Hold& hold : rankHolds(hand, pays)) {
                const qint64 weight = every.commonDraws() / hold.outcomes.counts.total();
                QCOMPARE(every.paysOf(deal)[hold.places], pays.totalPay(hold.outcomes.finalHands) * weight);
                QCOMPARE(every.finalHandsOf(deal, hold.places)[3], hold.outcomes.finalHands[3] * weight);
            }
        }
    }

    void paysAreReadAsPeopleTypeThem() {
        QCOMPARE(table("jacks-or-better", " Full-House = 8 ;flush=5,").name(), "8/5");
        QCOMPARE(table("jacks-or-better", "Full house=7, three_of_a_kind=3").name(), "7/6");
        const auto refusal = [](const char* text) { return PayTable().withPays(text).error(); };
        VERIFY_CONTAINS(refusal("flsh=5"), "\"flsh\" is no paying hand");
        VERIFY_CONTAINS(refusal("flush=5,flush=6"), "twice");
        for (const char* text : {"flush", "flush=", "flush=-1", "flush=2.5", "flush=100001", "flush=5=6"})
            VERIFY_CONTAINS(refusal(text), "gives no pay");
        for (const VideoPoker& game : VideoPoker::all()) {
            QCOMPARE(PayTable(game).name(), game.usualTables.front());
            for (const QString& name : game.usualTables)
                QCOMPARE(PayTable::fromName(name, game)->name(), name);
        }
    }

    void theJokerIsDealtAsOftenAsAnyCard() {
        Random random(1);
        int jokers = 0;
        for (int round = 0; round < 5300; ++round)
            jokers += VideoPoker::withKey("joker-poker")->deal(random).contains(jokerCard) ? 1 : 0;
        QVERIFY2(std::abs(jokers - 500) < 70, qPrintable(QString::number(jokers)));
    }

    void thePurseAgreesWithAddingHandAfterHand() {
        const PayTable pays;
        const PerfectPlay play = PerfectPlay::of(pays);
        constexpr int hands = 100;
        constexpr int most = 400;
        std::vector<double> chances(most + 1);
        chances[0] = 1;
        for (int hand = 0; hand < hands; ++hand) {
            std::vector<double> next(most + 1);
            for (int place = 0; place < pays.game().finalHandCount(); ++place) {
                const double chance = play.chanceOf(place);
                for (int sum = 0; sum <= most; ++sum)
                    next[std::min(most, sum + pays.pay(place))] += chances[sum] * chance;
            }
            chances = next;
        }
        std::partial_sum(chances.begin(), chances.end(), chances.begin());
        const auto quantile = [&](double share) -> qint64 {
            return std::ranges::lower_bound(chances, share) - chances.begin() - hands;
        };
        const PurseOutlook purse = PurseOutlook::after(hands, pays, play);
        QCOMPARE(purse.low, quantile(0.05));
        QCOMPARE(purse.middle, quantile(0.5));
        QCOMPARE(purse.high, quantile(0.95));
        QVERIFY(std::abs(purse.chanceAhead - (1 - chances[hands])) < 1e-6);

        PerfectPlay neverPaid;
        neverPaid.finalHands[0] = 1;
        const PurseOutlook lost = PurseOutlook::after(10'000, pays, neverPaid);
        QCOMPARE(lost.low, -10'000);
        QCOMPARE(lost.high, -10'000);
    }

    void aPurseOfHugePaysFollowsTheBinomial() {
        PerfectPlay coinToss{.payback = 50'000, .variance = 25e8};
        coinToss.finalHands[0] = coinToss.finalHands[2] = 1;
        const PurseOutlook purse =
            PurseOutlook::after(100, table("jacks-or-better", "jacks-or-better=100000"), coinToss);
        // In 100 tosses, 42 and 58 heads bound the middle nine tenths.
        QVERIFY(std::abs(purse.low - 4'199'900) < 500);
        QVERIFY(std::abs(purse.high - 5'799'900) < 500);
    }

    void everyPublishedReturnAgrees() {
        REQUIRE_REFERENCE_DATA();
        const QList<QStringList> rows = referenceRows("poker/video-poker.tsv");
        QCOMPARE(rows.size(), 8);
        QSet<QString> games;
        for (const QStringList& row : rows) {
            const PayTable pays = table(row[0], row[1]);
            QCOMPARE(pays.payingPlaces().size(), row[1].count('='));
            QCOMPARE(pays == table(row[0]), !games.contains(row[0]));
            games.insert(row[0]);
            QCOMPARE(QString::number(100 * PerfectPlay::of(pays).payback, 'f', 6), row[2]);
        }
    }
};

PARLOR_TEST(VideoPokerTest)

} // namespace parlor

#include "VideoPokerTest.moc"

#include "models/common/Random.h"
#include "models/poker/draw/strategy/HoldWords.h"
#include "models/poker/draw/strategy/PracticeDealer.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class StrategyTest : public QObject {
    Q_OBJECT

    static QString why(const QString& text, const QString& game = "jacks-or-better",
                       std::optional<unsigned> chosen = {}) {
        const PayTable pays(*VideoPoker::withKey(game));
        const PokerHand hand = *pays.game().readHand(text);
        const QList<Hold> holds = rankHolds(hand, pays);
        const auto row = chosen ? std::ranges::find(holds, *chosen, &Hold::places) - holds.begin() : 0;
        return HoldWords::why(hand, holds, static_cast<int>(row), pays);
    }

    /// The mean pay of the holds to which the card, read from the top, leads.
    static double payByCard(const StrategyCard& card, const ByHold<HoldKind>& kinds, const ByHold<qint64>& pays) {
        std::vector<unsigned> named;
        for (unsigned hold = 0; hold < Hold::count; ++hold) {
            if (kinds[hold].isNamed())
                named.push_back(hold);
        }
        for (const StrategyCard::Line& line : card.lines) {
            double sum = 0;
            int holds = 0;
            for (const HoldKind kind : line.kinds) {
                if (holds > 0 && line.isOrdered())
                    break;
                for (const unsigned hold : named) {
                    if (kinds[hold] == kind) {
                        sum += static_cast<double>(pays[hold]);
                        ++holds;
                    }
                }
            }
            if (holds > 0)
                return sum / holds;
        }
        return std::nan("");
    }

    static double lossByPlaying(const StrategyCard& card, const PayTable& payTable) {
        const EveryDeal every(payTable);
        double loss = 0;
        double hands = 0;
        for (const EveryDeal::Deal& deal : every.deals()) {
            std::array<Card, 5> hand;
            std::ranges::transform(deal.cards, hand.begin(), Card::fromIndex);
            const ByHold<qint64> pays = every.paysOf(deal);
            loss += deal.copies * (static_cast<double>(std::ranges::max(pays)) -
                                   payByCard(card, HoldKind::ofEveryHold(hand, payTable), pays));
            hands += deal.copies;
        }
        return loss / hands / static_cast<double>(every.commonDraws());
    }

private slots:
    void init() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates)); }

    void theAdviceSaysWhy() {
        QCOMPARE(why("2H 5H 8H TH 5C"),
                 "Keep four to a flush: 9 of 47 cards make it, which is worth 1.15 against 0.82 for a low pair.");
        QCOMPARE(why("TS JS 3S QS KS", "jacks-or-better", 0b11111),
                 "Keep four to a royal flush: 1 of 47 cards makes it and 22 other(s) pay too, which is worth 19.55 "
                 "against 6.00 for your choice, all five cards.");
        VERIFY_CONTAINS(why("JS JH 3D 7C 9S"), "Keep a high pair: 1 is certain and 29% of draws pay more");
        VERIFY_CONTAINS(why("JS JH 3D 7C 9S", "jacks-or-better", 0b00111), "for your choice, J♠ J♥ 3♦.");
        VERIFY_CONTAINS(why("2S 4H 6D 8C TS"), "Draw five new cards: ");
        VERIFY_CONTAINS(why("9S 9H 9D 9C 2S", "jacks-or-better", 0b01111), "25.00, the same as four of a kind.");
        VERIFY_CONTAINS(why("2S 2H 5D 9C KS", "deuces-wild"), "Keep only the deuces: ");
        VERIFY_CONTAINS(why("Joker 9H 9D 4C KS", "joker-poker"), "Keep three of a kind: ");
    }

    void theCardForFullPayIsShortAndGivesUpLittle() {
        const StrategyCard card = StrategyCard::of({});
        QVERIFY(card.loss > 0);
        QVERIFY2(card.loss < 0.0005, qPrintable(QString::number(card.loss)));
        QVERIFY(card.lines.size() <= 40);
        QStringList titles;
        for (const StrategyCard::Line& line : card.lines)
            titles.append(HoldWords::titleOf(line.kinds.front(), VideoPoker::jacksOrBetter()));
        qsizetype last = -1;
        for (const char* title : {"Royal flush", "Four to a royal flush", "Flush", "A high pair", "Four to a flush",
                                  "A low pair", "One high card", "Five new cards"})
            QVERIFY2(std::exchange(last, titles.indexOf(title)) < titles.indexOf(title), title);
    }

    void aCardGivesUpWhatItSays() {
        if (!longChecksWanted())
            QSKIP("It plays every deal of every game, so ./dev check-long runs it");
        QList<PayTable> tables{*PayTable::fromName("0/0/0/0/0/0/0/0/0", VideoPoker::jacksOrBetter()),
                               *PayTable::fromName("100000/0/7/100000/0/90000/3/0/50000", VideoPoker::jacksOrBetter())};
        for (const VideoPoker& game : VideoPoker::all())
            tables.append(PayTable(game));
        for (const PayTable& pays : std::as_const(tables)) {
            const StrategyCard card = StrategyCard::of(pays);
            qInfo().noquote() << pays.title() << "gives up" << 100 * card.loss << "points in" << card.lines.size()
                              << "lines";
            QVERIFY(std::abs(card.loss - lossByPlaying(card, pays)) < 1e-10 * (1 + card.loss));
        }
    }

    void practiceDealsCloseDecisions() {
        Random random(5);
        for (const VideoPoker& game : VideoPoker::all()) {
            const PayTable pays(game);
            const PokerHand hand = practiceDealer::closeDecision(pays, random);
            const QList<Hold> holds = rankHolds(hand, pays);
            QVERIFY(practiceDealer::isClose(hand, holds, pays));
            QVERIFY(holds[0].expectedPay - holds[1].expectedPay <= practiceDealer::closeMargin);
        }
        const PokerHand plain("JS JH 3D 7C 9S");
        QVERIFY(!practiceDealer::isClose(plain, rankHolds(plain, {}), {}));
    }

    void practiceDealsTheKindThatWasMissed() {
        Random random(6);
        for (const char* text : {"2H 5H 8H TH 5C / 5H 5C", "TS JS AS QS KS / AS"}) {
            const GradedHold mistake = *GradedHold::fromString(text, {});
            for (int round = 0; round < 3; ++round) {
                const PokerHand hand = practiceDealer::handLike(mistake, {}, random);
                QVERIFY(hand.toString() != mistake.hand.toString());
                QVERIFY(HoldKind::of(rankHolds(hand, {}).front(), hand, {}).broadly() ==
                        HoldKind::of(mistake.best, mistake.hand, {}).broadly());
            }
        }
    }
};

PARLOR_TEST(StrategyTest)

} // namespace parlor

#include "StrategyTest.moc"

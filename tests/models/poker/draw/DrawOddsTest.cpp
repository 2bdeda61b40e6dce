#include "models/poker/CardException.h"
#include "models/poker/Deck.h"
#include "models/poker/draw/Hold.h"
#include "models/poker/draw/PerfectPlay.h"
#include "models/poker/engine/EveryHand.h"
#include "tests/models/poker/PlainEvaluator.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class DrawOddsTest : public QObject {
    Q_OBJECT

    static const VideoPoker& jacks() { return VideoPoker::jacksOrBetter(); }

    static void drawEveryWay(CardList& hand, std::span<const Card> stock, DrawOutcomes& outcomes) {
        if (hand.size() == 5) {
            const HandValue value = plainValue(hand);
            ++outcomes.counts[value.category()];
            const bool pays = value.category() > HandCategory::Pair ||
                              (value.category() == HandCategory::Pair && value.rankAt(0) >= Card::Jack);
            ++outcomes.finalHands[static_cast<int>(value.category()) + (pays ? 1 : 0)];
            return;
        }
        for (std::size_t next = 0; next < stock.size(); ++next) {
            hand.append(stock[next]);
            drawEveryWay(hand, stock.subspan(next + 1), outcomes);
            hand.removeLast();
        }
    }

private slots:
    void outcomesAgreeWithDrawingEveryCard() {
        Random random(4);
        for (int round = 0; round < 90; ++round) {
            Deck deck;
            deck.shuffle(random);
            const std::span<const Card> cards = deck.cards();
            const int kept = round % 6;
            const std::size_t stock = kept < 3 ? 18 : 40;
            CardList hand(cards.begin(), cards.begin() + kept);
            DrawOutcomes expected;
            drawEveryWay(hand, cards.last(stock), expected);
            QCOMPARE(DrawOutcomes::of(CardSet(hand), CardSet(cards.first(52 - stock)), {}), expected);
        }
        QCOMPARE(DrawOutcomes::categoriesOf({}, {}), exactCounts(5));
    }

    void otherDeadCardsLeaveNoTrace() {
        const CardSet kept = cardSet("KH JH 8H 4H");
        const DrawOutcomes fresh = DrawOutcomes::of(kept, cardSet("4C"), {});
        QCOMPARE(fresh.counts[HandCategory::Flush], 9);
        QCOMPARE(fresh.counts[HandCategory::Pair], 11);
        QCOMPARE(fresh.finalHands[2], 6);
        QCOMPARE(DrawOutcomes::categoriesOf(kept, cardSet("AH 2H"))[HandCategory::Flush], 7);
        QCOMPARE(DrawOutcomes::of(kept, cardSet("4C"), {}), fresh);
    }

    void aMadeFlushIsBrokenForARoyalDraw() {
        const QList<Hold> holds = rankHolds(PokerHand("TS JS 3S QS KS"), {});
        QCOMPARE(holds.size(), 32);
        QCOMPARE(holds[0].kept.toString(), "TS JS QS KS");
        QCOMPARE(holds[0].places, 0b11011U);
        // A royal, a straight flush, six flushes, six straights and nine high pairs.
        QCOMPARE(holds[0].expectedPay, (800 + 50 + 6 * 6 + 6 * 4 + 9) / 47.0);
        QCOMPARE(holds[1].expectedPay, 6.0);
        QVERIFY(std::ranges::is_sorted(holds, std::greater(), &Hold::expectedPay));
        QVERIFY_THROWS_EXCEPTION(CardException, rankHolds(PokerHand("TS JS"), {}));
    }

    void equalHoldsTieExactly() {
        const QList<Hold> holds = rankHolds(PokerHand("9S 9H 9D 9C 2S"), {});
        QVERIFY(holds[0].expectedPay == holds[1].expectedPay);
        QCOMPARE(holds[0].kept.size(), 5);
    }

    void payTablesAreNamedAndReadBack() {
        QCOMPARE(PayTable().name(), "9/6");
        QCOMPARE(PayTable::fromName("800, 50, 25, 8, 5, 4, 3, 2, 1", jacks())->name(), "8/5");
        QCOMPARE(PayTable::fromName("250/50/25/9/6/4/3/2/1", jacks())->name(), "250/50/25/9/6/4/3/2/1");
        for (const char* name : {"", "9", "9/", "9/6/4", "9/-6", "9/6.5", "9/100001", "a/b"})
            VERIFY_CONTAINS(PayTable::fromName(name, jacks()).error(), "is not a pay table");
    }

    void fullPayReturnsTheKnownFigure() {
        const PerfectPlay play = PerfectPlay::of({});
        QCOMPARE(QString::number(100 * play.payback, 'f', 6), "99.543904");
        QCOMPARE(play.total(), 19'933'230'517'200);
        QCOMPARE(play.finalHands[10], 493'512'264);
    }

    void aGameBringsItsOwnFinalHands() {
        const FinalHand fourAces{
            .category = HandCategory::FourOfAKind, .usualPay = 47, .ranks = ranksBetween(Card::Ace, Card::Ace)};
        const VideoPoker onlyAces{"aces", "Aces", VideoPoker::Wild::None, {{HandCategory::HighCard}, fourAces},
                                  {1},    {}};
        const PayTable pays(onlyAces);
        QCOMPARE(pays.name(), "47");
        // Of the 1,081 draws of two cards, 46 bring the last ace.
        QCOMPARE(rankHolds(PokerHand("AS AH AD 2C 2D"), pays).front().expectedPay, 2.0);
        const PerfectPlay play = PerfectPlay::of(pays);
        QCOMPARE(play.finalHands[0] + play.finalHands[1], 19'933'230'517'200);
        QVERIFY(play.payback > 47.0 * 48 / 2'598'960);
    }
};

PARLOR_TEST(DrawOddsTest)

} // namespace parlor

#include "DrawOddsTest.moc"

#include "tests/models/poker/table/TableScript.h"
#include "tests/support/TestSupport.h"

namespace parlor {

using namespace tableScript;

class TableRulesTest : public QObject {
    Q_OBJECT

    using Numbers = QList<int>;

    static QStringList bestFirst() { return {"AS AH AD 2C 3C", "KS KH KD 4C 5C", "QS QH QD 6C 7C", "JS JH JD 8C 9C"}; }

private slots:
    void theBlindsSitLeftOfTheButton() {
        TableHand hand = deal({100, 100, 100, 100}, 3);
        QCOMPARE(stacksOf(hand), Numbers({95, 90, 100, 100}));
        QVERIFY(play(hand, "cccc 0000 cccc"));
        QCOMPARE(seatsOf(hand, TableEvent::Call), Numbers({2, 3, 0}));
        QCOMPARE(seatsOf(hand, TableEvent::Draw), Numbers({0, 1, 2, 3}));
        QCOMPARE(seatsOf(hand, TableEvent::Check), Numbers({1, 0, 1, 2, 3}));
        QVERIFY(hand.isOver());
    }

    void headsUpTheButtonPostsTheSmallBlindAndActsFirstThenLast() {
        TableHand hand = deal({100, 100}, 0);
        QCOMPARE(stacksOf(hand), Numbers({95, 90}));
        QCOMPARE(hand.state().toAct, 0);
        QVERIFY(play(hand, "cc 00 cc"));
        QCOMPARE(seatsOf(hand, TableEvent::Draw), Numbers({1, 0}));
        QCOMPARE(seatsOf(hand, TableEvent::Check), Numbers({1, 1, 0}));
    }

    void betsDoubleAfterTheDrawAndStopAtFour() {
        TableHand hand = deal({500, 500}, 0);
        QVERIFY(play(hand, "rrr"));
        QVERIFY(!play(hand, "r"));
        QVERIFY(play(hand, "c"));
        QCOMPARE(hand.state().pot(), 80);
        QVERIFY(play(hand, "00 rrrr"));
        QVERIFY(!play(hand, "r"));
        QVERIFY(play(hand, "c"));
        QCOMPARE(hand.state().pot(), 240);
    }

    void theBlindsAndBetsFollowTheTerms() {
        TableHand hand = deal({500, 500}, 0, {}, 1, {.smallBet = 60});
        QCOMPARE(stacksOf(hand), Numbers({470, 440}));
        QVERIFY(play(hand, "rc 00 r"));
        QCOMPARE(stacksOf(hand), Numbers({380, 260}));
    }

    void aBeatenHandNeedNotBeShown() {
        const QStringList hands{bestFirst()[3], bestFirst()[1], bestFirst()[2], bestFirst()[0]};
        const auto mucked = [&hands](Mucking mucking, const Numbers& stacks) {
            TableHand hand = deal(stacks, 0, hands, 1, {.mucking = mucking});
            while (!hand.isOver())
                play(hand, hand.state().allows(TableMove::Draw) ? "0" : "c");
            Numbers seats = seatsOf(hand, TableEvent::Muck);
            const bool isHidden =
                std::ranges::none_of(seats, [&](int seat) { return hand.state().seats[seat].shown.has_value(); });
            return isHidden && hand.state().seats[3].won > 0 ? seats : Numbers{-1};
        };
        QCOMPARE(mucked(Mucking::Everyone, Numbers(4, 100)), Numbers({2, 0}));
        QCOMPARE(mucked(Mucking::AllButFirstSeat, Numbers(4, 100)), Numbers({2}));
        QCOMPARE(mucked(Mucking::Nobody, Numbers(4, 100)), Numbers());
        QCOMPARE(mucked(Mucking::Everyone, {100, 100, 100, 5}), Numbers());
    }

    void anEqualHandIsShownAndShares() {
        TableHand hand = deal({100, 100}, 0, {"AS QH 4C 5D 7D", "AC QD 4D 5H 7C"}, 1, {.mucking = Mucking::Everyone});
        QVERIFY(play(hand, "cc 00 cc"));
        QCOMPARE(stacksOf(hand), Numbers({100, 100}));
    }

    void aMoveOutOfPlaceChangesNothing() {
        TableHand hand = deal({100, 100}, 0, bestFirst().first(2));
        QVERIFY(!play(hand, "1"));
        QVERIFY(play(hand, "c"));
        QVERIFY(!play(hand, "f"));
        QVERIFY(play(hand, "c"));
        const auto events = hand.state().events;
        QVERIFY(!play(hand, "c"));
        QVERIFY(!hand.play({TableMove::Draw, PokerHand("KS AS").toSet()}));
        QVERIFY(hand.state().events == events);
        QCOMPARE(hand.handOf(1).toString(), "KS KH KD 4C 5C");
        QVERIFY(play(hand, "00 cc"));
        QVERIFY(!play(hand, "c"));
    }

    void anAllInOfLessThanHalfABetDoesNotReopenTheBetting() {
        TableHand hand = deal({100, 24, 100}, 0);
        QVERIFY(play(hand, "rr"));
        QCOMPARE(hand.state().level, 24);
        // The big blind has not acted yet, and could complete the raise.
        QVERIFY(hand.state().allows(TableMove::Raise));
        QCOMPARE(hand.state().raiseLevel(), 30);
        TableHand completed = hand;
        QVERIFY(play(completed, "rr"));
        QVERIFY(play(hand, "c"));
        QCOMPARE(hand.state().owed(0), 4);
        QVERIFY(hand.state().allows(TableMove::Fold));
        QVERIFY(!play(hand, "r"));
        QVERIFY(play(hand, "c"));
        QCOMPARE(hand.state().phase, TableState::Drawing);
    }

    void anAllInOfHalfABetReopensIt() {
        TableHand hand = deal({100, 25, 100}, 0);
        QVERIFY(play(hand, "rrc"));
        QCOMPARE(hand.state().raiseLevel(), 35);
        QVERIFY(play(hand, "r"));
    }

    void aShortOpeningBetLeavesThoseWhoCheckedNoRaise() {
        TableHand hand = deal({100, 100, 19}, 0);
        QVERIFY(play(hand, "ccc 000 crc"));
        QCOMPARE(hand.state().owed(1), 9);
        QVERIFY(!play(hand, "r"));
    }

    void anUncalledBetGoesBack() {
        TableHand folded = deal({100, 100}, 0);
        QVERIFY(play(folded, "rf"));
        QCOMPARE(stacksOf(folded), Numbers({110, 90}));
        QCOMPARE(folded.state().pots.first().chips, 20);
        QVERIFY(seatsOf(folded, TableEvent::Show).isEmpty());

        TableHand outbid = deal({100, 13}, 0);
        QVERIFY(play(outbid, "rc"));
        QCOMPARE(seatsOf(outbid, TableEvent::Refund), Numbers({0}));
        QCOMPARE(stacksOf(outbid), Numbers({87, 0}));
    }

    void aShortBigBlindIsCalledInFullOnlyWhileOthersCanBet() {
        QCOMPARE(deal({100, 100, 3}, 0).state().owed(0), 10);
        QCOMPARE(deal({100, 7}, 0).state().owed(0), 2);
        const TableHand covered = deal({100, 3}, 0);
        QCOMPARE(covered.state().phase, TableState::Drawing);
        QCOMPARE(covered.state().pot(), 6);
    }

    void threeSidePotsAreSettledApart() {
        TableHand hand = deal({12, 23, 34, 100, 100}, 2, bestFirst() << "2S 4H 6D 8D TC");
        QVERIFY(play(hand, "ccrrrcccc 00000 rc"));
        QVERIFY(hand.isOver());
        Numbers pots;
        for (const TablePot& pot : hand.state().pots)
            pots.append(pot.chips);
        QCOMPARE(pots, Numbers({5 * 12, 4 * 11, 3 * 11, 2 * 26}));
        QCOMPARE(stacksOf(hand), Numbers({60, 44, 33, 92, 40}));
    }

    void theOddChipGoesToTheFirstWinnerLeftOfTheButton() {
        TableHand hand = deal({100, 100, 100}, 0, {"AS KS 9S 4S 2H", "3C 3D 5C 6C 7D", "AD KD 9D 4D 2C"});
        QVERIFY(play(hand, "cfc 00 cc"));
        QCOMPARE(stacksOf(hand), Numbers({102, 95, 103}));
    }

    void sixPlayersDrawFive() {
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            TableHand hand = deal(Numbers(6, 100), 5, {}, seed);
            QVERIFY(play(hand, "cccccc 555555"));
            QCOMPARE(seatsOf(hand, TableEvent::Reshuffle), Numbers({4}));
            CardSet held;
            for (int seat = 0; seat < 6; ++seat) {
                const SeatView view = hand.viewOf(seat);
                QCOMPARE((CardSet(view.dealt) | CardSet(view.cards)).size(), 10);
                held = held | CardSet(view.cards);
            }
            QCOMPARE(held.size(), 30);
        }
    }

    void foldedHandsAreShuffledInToo() {
        TableHand hand = deal(Numbers(6, 100), 5);
        QVERIFY(play(hand, "fccccc 55555"));
        const CardSet returned = hand.deck().toSet() | hand.handOf(5).toSet();
        QVERIFY((returned | CardSet(hand.viewOf(2).dealt)) == returned);
    }

    void whoShowsFirst_data() {
        QTest::addColumn<Numbers>("stacks");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<Numbers>("order");
        QTest::newRow("the last aggressor") << Numbers{100, 100, 100} << "ccc 000 rrcc" << Numbers{2, 0, 1};
        QTest::newRow("no bet") << Numbers{100, 100, 100} << "ccc 000 ccc" << Numbers{1, 2, 0};
        QTest::newRow("a raise only before the draw") << Numbers{100, 100, 100} << "rcc 000 ccc" << Numbers{1, 2, 0};
        QTest::newRow("no second round") << Numbers{20, 20, 100} << "rcc 000" << Numbers{0, 1, 2};
    }

    void whoShowsFirst() {
        QFETCH(Numbers, stacks);
        QFETCH(QString, moves);
        TableHand hand = deal(stacks, 0);
        QVERIFY(play(hand, moves));
        QTEST(seatsOf(hand, TableEvent::Show), "order");
    }

    void potOddsCountOnlyWhatAShortStackCanWin() {
        TableHand hand = deal({100, 100, 14}, 0);
        QVERIFY(play(hand, "rr"));
        QCOMPARE(hand.state().owed(2), 4);
        QCOMPARE(hand.state().potAfterCall(), 42);
    }
};

PARLOR_TEST(TableRulesTest)

} // namespace parlor

#include "TableRulesTest.moc"

#include "models/poker/table/opponents/DrawMatch.h"
#include "models/poker/table/opponents/ExpertOpponent.h"
#include "models/poker/table/opponents/StartingHand.h"
#include "models/poker/table/opponents/StrategyTrainer.h"
#include "tests/models/poker/table/TableScript.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class DrawOpponentsTest : public QObject {
    Q_OBJECT

    static FiveCards five(const QString& text) {
        FiveCards cards;
        std::ranges::copy(PokerHand(text).cards(), cards.begin());
        return cards;
    }

    static DrawMatch::Score match(DrawOpponent::Level first, DrawOpponent::Level others, qint64 hands, int seats = 2) {
        return DrawMatch{hands, seats, 5}.play(*DrawOpponent::create(first), *DrawOpponent::create(others));
    }

    static double chanceOf(TableMove::Kind kind, const TableHand& hand) {
        Random random(1);
        double total = 0;
        const SeatView view = hand.viewOf(hand.state().toAct);
        for (const auto& [move, chance] : DrawOpponent::create(DrawOpponent::Expert)->consider(view, random))
            total += move.kind == kind ? chance : 0;
        return total;
    }

private slots:
    void theUsualDraw_data() {
        QTest::addColumn<QString>("hand");
        QTest::addColumn<QString>("discards");
        QTest::newRow("pair") << "4C 9D 4H KS 2S" << "9D KS 2S";
        QTest::newRow("two pair") << "4C 9D 4H 9S AS" << "AS";
        QTest::newRow("three of a kind") << "4C 4D 4H 9S AS" << "9S AS";
        QTest::newRow("four to a flush") << "KH JH 8H 4H AC" << "AC";
        QTest::newRow("open at both ends") << "5C 6D 7H 8S KS" << "KS";
        QTest::newRow("the ace closes one end") << "AC 2D 3H 4S 9S" << "2D 3H 4S 9S";
        QTest::newRow("the wheel") << "AC 2D 3H 4S 5S" << "";
        QTest::newRow("nothing") << "2C 4D 7H 9S TS" << "2C 4D 7H 9S TS";
    }

    void theUsualDraw() {
        QFETCH(QString, hand);
        QFETCH(QString, discards);
        const StartingHand start(five(hand));
        QVERIFY(start.discards(start.usualDraw()) == PokerHand(discards).toSet());
    }

    void aBetterHandIsNeverInALowerBucket() {
        Random random(3);
        UnseenCards pack;
        std::vector<HandValue> values;
        for (int round = 0; round < 30'000; ++round) {
            pack.gather();
            const FiveCards cards = pack.dealFive(random);
            const int bucket = StartingHand(cards).bucket();
            QVERIFY(CardSet(cards).size() == 5 && bucket >= 0 && bucket < StartingHand::bucketCount);
            values.push_back(HandValue::of(CardSet(cards)));
        }
        std::ranges::sort(values);
        QVERIFY(std::ranges::is_sorted(values, {}, handStrength::of));
    }

    void aChoiceDoesNotChangeWithCardsThatCannotBeSeen() {
        Random random(4);
        int compared = 0;
        for (const DrawOpponent::Level level : {DrawOpponent::Easy, DrawOpponent::Medium, DrawOpponent::Expert}) {
            const auto opponent = DrawOpponent::create(level);
            for (std::uint64_t round = 0; round < 150; ++round) {
                Deck deck;
                deck.shuffle(random);
                const QStringList own{PokerHand::dealtFrom(deck).toString()};
                const QList<int> stacks(round % 2 == 0 ? 2 : 3 + random.below(4), 200);
                const int button = random.below(static_cast<int>(stacks.size()));
                std::array hands{tableScript::deal(stacks, button, own, 2 * round),
                                 tableScript::deal(stacks, button, own, 2 * round + 1)};
                QVERIFY(hands[0].handOf(1).toSet() != hands[1].handOf(1).toSet());
                while (!hands[0].isOver()) {
                    if (hands[0].state().toAct == 0) {
                        std::array same{Random(round), Random(round)};
                        QVERIFY(opponent->choose(hands[0].viewOf(0), same[0]) ==
                                opponent->choose(hands[1].viewOf(0), same[1]));
                        ++compared;
                    }
                    // The seat stands pat, so that it holds the same cards in both hands to the end.
                    QString move = hands[0].state().allows(TableMove::Raise) && random.chance(0.2) ? "r" : "c";
                    if (hands[0].state().allows(TableMove::Draw))
                        move = QString::number(hands[0].state().toAct == 0 ? 0 : random.below(6));
                    QVERIFY(tableScript::play(hands[0], move) && tableScript::play(hands[1], move));
                }
            }
        }
        QVERIFY(compared > 1000);
    }

    void everyMoveConsideredIsLegalWithAnyStacks() {
        Random random(5);
        for (const auto level :
             {DrawOpponent::Caller, DrawOpponent::Easy, DrawOpponent::Medium, DrawOpponent::Expert}) {
            const auto opponent = DrawOpponent::create(level);
            for (int round = 0; round < 300; ++round) {
                std::vector<int> stacks(round % 2 == 0 ? 2 : 3 + random.below(4));
                for (int& stack : stacks)
                    stack = 1 + random.below(130);
                for (TableHand hand(stacks, 0, random.next()); !hand.isOver();
                     hand.play(tableScript::randomMove(hand, random))) {
                    double total = 0;
                    for (const auto& [move, chance] : opponent->consider(hand.viewOf(hand.state().toAct), random)) {
                        QVERIFY(TableHand(hand).play(move));
                        total += chance;
                    }
                    QCOMPARE(total, 1.0);
                }
            }
        }
    }

    void expertBetsTwoPairLessOftenIntoAOneCardDraw() {
        const auto betsWhenCheckedTo = [](const QString& drawn) {
            double bets = 0;
            for (const QChar rank : QString("56789TJQKA")) {
                TableHand hand = tableScript::deal({500, 500}, 0, {QString("2H %1S %1H 3D 3C").arg(rank)});
                bets += tableScript::play(hand, "rc" + drawn + "1c") ? chanceOf(TableMove::Raise, hand) / 10 : qQNaN();
            }
            return bets;
        };
        QVERIFY(betsWhenCheckedTo("3") > betsWhenCheckedTo("1") + 0.2);
    }

    void expertDoesNotBluffFivePlayersWhoHaveAllPaid() {
        TableHand hand = tableScript::deal(QList<int>(6, 500), 2, {"AH KC JH 9C 7C"});
        QVERIFY(tableScript::play(hand, "cccccrc"));
        QCOMPARE(hand.state().toAct, 0);
        QCOMPARE(chanceOf(TableMove::Raise, hand), 0.0);
    }

    void expertBluffsSometimesButNotAlways() {
        const auto expert = DrawOpponent::create(DrawOpponent::Expert);
        const std::array stacks{500, 500};
        Random random(6);
        int chances = 0;
        int bluffs = 0;
        for (int round = 0; round < 4000; ++round) {
            for (TableHand hand(stacks, 0, random.next()); !hand.isOver();) {
                const SeatView view = hand.viewOf(hand.state().toAct);
                const TableMove move = expert->choose(view, random);
                if (view.table.phase == TableState::LastBetting && view.table.level == 0 &&
                    view.value().category() == HandCategory::HighCard) {
                    ++chances;
                    bluffs += move.kind == TableMove::Raise ? 1 : 0;
                }
                hand.play(move);
            }
        }
        QVERIFY2(bluffs > chances / 10 && bluffs < chances * 3 / 4,
                 qPrintable(QString("%1 of %2").arg(bluffs).arg(chances)));
    }

    void eachLevelBeatsTheOneBelow() {
        for (const auto level : {DrawOpponent::Easy, DrawOpponent::Medium, DrawOpponent::Expert}) {
            const DrawMatch::Score score = match(level, static_cast<DrawOpponent::Level>(level - 1), 100'000);
            QVERIFY2(score.won > score.margin, qPrintable(QString::number(score.won)));
        }
    }

    void expertBeatsFiveMediums() {
        if (!longChecksWanted())
            QSKIP("A long check");
        const DrawMatch::Score score = match(DrawOpponent::Expert, DrawOpponent::Medium, 300'000, 6);
        QVERIFY(score.won > score.margin);
    }

    void playingBothSeatsCancelsTheCards() {
        const DrawMatch::Score score = match(DrawOpponent::Expert, DrawOpponent::Expert, 2000);
        QCOMPARE(score.won, 0.0);
        QCOMPARE(score.margin, 0.0);
    }

    void trainingRepeatsForASeedAndACounterFindsItsFlaws() {
        const HeadsUpStrategy young = StrategyTrainer(1).train(5000);
        QVERIFY(young.toBytes() == StrategyTrainer(1).train(5000).toBytes());
        QVERIFY(young.toBytes() != StrategyTrainer(2).train(5000).toBytes());
        ExpertOpponent counter(StrategyTrainer(3, young).train(100'000));
        ExpertOpponent target(young);
        const DrawMatch::Score score = DrawMatch{20'000, 2, 1}.play(counter, target);
        QVERIFY2(score.won > 5 + score.margin, qPrintable(QString::number(score.won)));
    }

    void aStrategyFileReadsBackOrNamesItsFault() {
        const QTemporaryDir folder;
        const QByteArray bytes = HeadsUpStrategy::shipped().toBytes();
        QVERIFY(bytes.size() < 2'000'000);
        QVERIFY(HeadsUpStrategy::read(writeFile(folder.filePath("whole"), bytes))->toBytes() == bytes);
        VERIFY_CONTAINS(HeadsUpStrategy::read(writeFile(folder.filePath("cut"), bytes.chopped(1))).error(), "damaged");
        VERIFY_CONTAINS(HeadsUpStrategy::read(writeFile(folder.filePath("text"), "AS KS")).error(), "not a strategy");
    }
};

PARLOR_TEST(DrawOpponentsTest)

} // namespace parlor

#include "DrawOpponentsTest.moc"

#include "tests/models/poker/table/TableScript.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class TableCoachTest : public QObject {
    Q_OBJECT

    using Reason = TableAdvice::Reason;

    /// For the first of three seats, which has the button.
    static TableAdvice adviceAfter(const QString& cards, const QString& moves, const QString& marked = {}) {
        TableHand hand = tableScript::deal({500, 500, 500}, 0, {cards});
        const bool isDue = tableScript::play(hand, moves) && hand.state().toAct == 0;
        return isDue ? TableCoach().advise(hand.viewOf(0), PokerHand(marked).toSet(), 1) : TableAdvice{};
    }

    /// The person has the button against one rival, and is dealt that kind of hand.
    static HandRecord dealing(HandCategory category) {
        HandRecord record{.stacks = {500, 500}};
        while (record.replay()->viewOf(0).value().category() != category)
            ++record.seed;
        return record;
    }

private slots:
    void theReasonFitsTheMove_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<int>("move");
        QTest::addColumn<int>("reason");
        const auto row = [](const char* cards, const char* moves, TableMove::Kind move, Reason reason) {
            QTest::newRow(cards) << moves << int{move} << static_cast<int>(reason);
        };
        row("KS KH KD 4C 5C", "", TableMove::Raise, Reason::Ahead);
        row("2S 4H 7D 9C JC", "ccc 330 rc", TableMove::Fold, Reason::TooDear);
        row("AS AH 9D 9C JC", "ccc 330 rc", TableMove::Call, Reason::WorthThePrice);
        row("2H 5H 7H 9H KC", "ccc 33", TableMove::Draw, Reason::KeepFour);
        row("2H 5H 7H 9H KH", "ccc 33", TableMove::Draw, Reason::PatHand);
        row("QS QH 7D 9C 2C", "ccc 33", TableMove::Draw, Reason::KeepMade);
    }

    void theReasonFitsTheMove() {
        QFETCH(const QString, moves);
        const TableAdvice advice = adviceAfter(QTest::currentDataTag(), moves);
        QTEST(static_cast<int>(advice.reason), "reason");
        QTEST(int{advice.moves.first().move.kind}, "move");
    }

    void theChanceReadsTheBetsTheDrawsAndTheMarks() {
        const QString aces = "AS AH 7D 9C 2C";
        QVERIFY(adviceAfter(aces, "ccc 330 cc").chance > adviceAfter(aces, "ccc 330 rc").chance + 0.2);
        QVERIFY(adviceAfter(aces, "ccc 33", "7D 9C 2C").chance >
                adviceAfter(aces, "ccrcc 30", "7D 9C 2C").chance + 0.2);
        QVERIFY(adviceAfter(aces, "ccc 33", "7D 9C 2C").chance > adviceAfter(aces, "ccc 33", "AS AH").chance + 0.3);
    }

    /// At the last decision of hands between two, with the rival's cards looked at whether or not they are shown.
    void theChanceComesTrue() {
        constexpr int bands = 5;
        const int wanted = longChecksWanted() ? 5000 : 400;
        for (const auto level : {DrawOpponent::Medium, DrawOpponent::Easy, DrawOpponent::Expert}) {
            const auto player = DrawOpponent::create(level);
            const TableCoach coach;
            Random random(8);
            std::array<double, bands> excess{};
            for (int judged = 0; judged < wanted;) {
                TableHand hand(std::array{500, 500}, judged % 2, random.next());
                while (!hand.isOver() && (hand.state().phase != TableState::LastBetting || hand.state().toAct != 0))
                    hand.play(player->choose(hand.viewOf(hand.state().toAct), random));
                if (hand.isOver())
                    continue;
                const double chance = coach.advise(hand.viewOf(0), {}, random.next()).chance;
                excess[std::min(bands - 1, static_cast<int>(chance * bands))] +=
                    chance - (hand.viewOf(0).value() > hand.viewOf(1).value() ? 1 : 0);
                ++judged;
            }
            double error = 0;
            for (const double band : excess)
                error += std::abs(band) / wanted;
            qInfo("Against %s the chance is off by %.1f points", qPrintable(DrawOpponent::levelKeys()[level]),
                  100 * error);
            QVERIFY(error < (level == DrawOpponent::Medium ? 0.05 : 0.15));
            if (!longChecksWanted())
                break;
        }
    }

    void theCostliestDecisionIsTheWorstOfSeveral() {
        HandRecord record = dealing(HandCategory::Flush);
        record.moves = {{TableMove::Call}, {TableMove::Call},  {TableMove::Draw},
                        {TableMove::Draw}, {TableMove::Raise}, {TableMove::Fold}};
        const std::optional<CostlyDecision> costliest = TableCoach().costliestIn(record);
        QVERIFY(costliest && costliest->made.kind == TableMove::Fold && costliest->chips > 10);
        QCOMPARE(costliest->view.table.phase, TableState::LastBetting);
    }

    void throwingAwayThreeOfAKindCosts() {
        HandRecord record = dealing(HandCategory::ThreeOfAKind);
        const CardSet all(record.replay()->viewOf(0).cards);
        record.moves = {{TableMove::Raise},
                        {TableMove::Call},
                        {TableMove::Draw, CardSet(record.replay()->handOf(1).cards().first(3))},
                        {TableMove::Draw, all}};
        const std::optional<CostlyDecision> costliest = TableCoach().costliestIn(record);
        QVERIFY(costliest && costliest->made.discards == all && costliest->chips > 15);
    }

    void whoeverFollowsTheCoachIsNeverBlamed() {
        TableGame game(3, {});
        game.setCoaching(true);
        for (int hands = 0; hands < 15; ++hands, game.dealNextHand()) {
            while (game.view().table.phase != TableState::Over) {
                if (game.view().isOnTurn())
                    game.person().choose(game.advice()->moves.first().move);
                QCoreApplication::processEvents();
            }
            QVERIFY(!game.costliestDecision());
        }
    }
};

PARLOR_TEST(TableCoachTest)

} // namespace parlor

#include "TableCoachTest.moc"

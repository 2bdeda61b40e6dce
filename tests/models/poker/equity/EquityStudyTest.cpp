#include "models/poker/equity/BestHands.h"
#include "models/poker/equity/RangeText.h"
#include "models/poker/equity/engine/ExactCount.h"
#include "models/poker/equity/study/EquityTables.h"
#include "models/poker/equity/study/EquityWords.h"
#include "models/poker/equity/study/RangeGridModel.h"
#include "tests/support/TestSupport.h"

#include <QAbstractItemModelTester>

namespace parlor {

class EquityStudyTest : public QObject {
    Q_OBJECT

    using State = EquityStudy::State;

    static EquityEntries entriesOf(const QString& players, const QString& board = {}) {
        EquityEntries entries;
        entries.players = players.split(' ');
        entries.board = board;
        return entries;
    }

    static bool reaches(const EquityStudy& study, State state) {
        return QTest::qWaitFor([&] { return study.state() == state; }, 120'000);
    }

private slots:
    void explainsTheExample() {
        EquityStudy study(EquityEntries::example(), 1);
        EquityTables tables(study);
        QVERIFY(reaches(study, State::Done));
        const EquityFigures& figures = *study.figures();
        QCOMPARE(EquityWords::leader(figures.now()), "Player 2 is ahead with 74.4%");
        QCOMPARE(CardText::write(tables.turningCards()), "3H 4H 5H 6H 8H 9H TH JH");
        QCOMPARE(EquityWords::outs(figures, 0), "Player 1 takes the lead with 8 of the 45 cards that can come next.");
        VERIFY_CONTAINS(EquityWords::outs(figures, 1), "Player 2 loses the lead with 8 of");
        VERIFY_CONTAINS(EquityWords::streets(figures, 0), "46.2% → 25.6%");
        QCOMPARE(*tables.nextCards.share(Card::Spades * Card::rankCount + 1, EquityTables::Equity), 7.0 / 44);
        QVERIFY(!tables.nextCards.share(Card::Hearts * Card::rankCount, EquityTables::Equity));
        QCOMPARE(*tables.kinds.share(1, EquityTables::Equity), 23.0 / 90);
        QCOMPARE(*tables.categories.share(static_cast<int>(HandCategory::FourOfAKind), EquityTables::Rival), 2.0 / 45);
        QVERIFY(tables.players.toCsv().startsWith("Player,Equity,95% margin,Wins,Ties"));
    }

    void aCallPaysAboveItsShareOfThePot() {
        using enum EquityWords::Call::Verdict;
        EquityStudy study(EquityEntries::example(), 1);
        QVERIFY(reaches(study, State::Done));
        const EquityFigure& now = study.figures()->now();
        QCOMPARE(EquityWords::call(now, 0, 100, 25).headline, "A call pays: it gains 6.9 on average.");
        QCOMPARE(EquityWords::call(now, 0, 67, 23).verdict, Even);
        QCOMPARE(EquityWords::call(now, 0, 100, 50).headline, "A call does not pay: it loses 11.7 on average.");
    }

    void picksFillOneFieldAfterAnother() {
        EquityStudy study(EquityEntries::example(), 1);
        study.clear();
        study.pick(Card("Kh"));
        QCOMPARE(study.problem(), "Player 1: One more card is needed.");
        for (const char* card : {"Ah", "Qs", "Qd", "2c", "3c"})
            study.pick(Card(card));
        QCOMPARE(study.state(), State::NoDeal);
        VERIFY_CONTAINS(study.problem(), "This one has 2");
        for (const char* card : {"4c", "5c", "6c", "7c", "Qs", "Js"})
            study.pick(Card(card));
        QCOMPARE(study.entries().players, QStringList({"KhAh", "QdJs"}));
        QCOMPARE(study.entries().board, "2c 3c 4c 5c 7c");
        QVERIFY(reaches(study, State::Done));
        QCOMPARE(EquityWords::leader(study.figures()->now()), "The lead is shared");
    }

    void longWorkIsSimulatedFirstAndCanBeStopped() {
        EquityStudy study(entriesOf("random random random"), 1);
        QVERIFY(reaches(study, State::Counting));
        study.stop();
        QCOMPARE(study.state(), State::Stopped);
        const EquityFigure& now = study.figures()->now();
        QVERIFY(!now.isExact());
        QVERIFY(std::abs(now.equities.equity(0) - 1.0 / 3) < 2 * now.margin());
        QCOMPARE(EquityWords::leader(now), "Too close to tell");
        study.resume();
        QCOMPARE(study.state(), State::Counting);

        study.setEntries(entriesOf("QQ+,AK TT+,AQs+ 88+,KQs"));
        QVERIFY(reaches(study, State::Done));
        QVERIFY(study.figures()->now().isExact());
        QCOMPARE(EquityWords::share(study.figures()->now().equities.equity(0)), "39.8%");

        study.setEntries(entriesOf("random random random random random random"));
        QVERIFY(reaches(study, State::Done));
        QVERIFY(!study.figures()->now().isExact());
    }

    void theModelsFollowEveryEdit() {
        EquityStudy study(EquityEntries::example(), 1);
        EquityTables tables(study);
        RangeGridModel grid(study);
        for (QAbstractItemModel* model : std::initializer_list<QAbstractItemModel*>{
                 &tables.players, &tables.nextCards, &tables.streets, &tables.categories, &tables.kinds, &grid})
            new QAbstractItemModelTester(model, model);
        QCOMPARE(grid.index(0, 1).data(PokerItemModel::BarRole), 0.25);
        grid.setData(grid.index(0, 0), Qt::Checked, Qt::CheckStateRole);
        grid.setData(grid.index(1, 1), Qt::Checked, Qt::CheckStateRole);
        QCOMPARE(study.entries().players[0], "KK+");
        study.addPlayer();
        study.setText(2, "JJ");
        QVERIFY(reaches(study, State::Done));
        QCOMPARE(tables.subject(), 2);
        QCOMPARE(tables.categories.columnCount(), 4);
        study.removePlayer(0);
        QCOMPARE(study.entries().text(study.subject()), "JJ");
        study.setText(EquityEntries::deadField, "zz");
        VERIFY_CONTAINS(study.problem(), "Dead cards: ");
        QCOMPARE(tables.players.rowCount(), 0);
    }

    void onlyWhatIsCertainReadsAsCertain() {
        QCOMPARE(EquityWords::share(0), "0.0%");
        QCOMPARE(EquityWords::share(0.00003), "0.003%");
        QCOMPARE(EquityWords::share(0.9998), "99.98%");
    }

    void theBestHandsAreThoseWithMostEquity() {
        QCOMPARE(RangeText::write(bestHands(0.03)), "88+");
        QCOMPARE(bestHands(1).size(), HoleCards::count);
        JobControl control;
        const HandRange checked = longChecksWanted() ? HandRange::everyHand() : bestHands(0.1);
        const Equities equities =
            *ExactCount(*Matchup::of({checked, HandRange::everyHand()}), {EquityOrder::Depth::Details, 2}).run(control);
        std::vector<HandKind> kinds = kindsByStrength();
        std::erase_if(kinds, [&checked](HandKind kind) { return !checked.containsAll(kind); });
        QVERIFY(kinds.size() > 15);
        QVERIFY(std::ranges::is_sorted(kinds, std::greater(),
                                       [&](HandKind kind) { return *equities.equityWith(0, kind); }));
    }
};

PARLOR_TEST(EquityStudyTest)

} // namespace parlor

#include "EquityStudyTest.moc"

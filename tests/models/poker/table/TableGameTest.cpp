#include "models/poker/table/TableGame.h"

#include "models/poker/table/PastHands.h"
#include "tests/models/poker/table/TableScript.h"
#include "tests/support/TestSupport.h"

#include <numeric>

namespace parlor {

using tableScript::callToTheEnd;

class TableGameTest : public QObject {
    Q_OBJECT

    /// Three seats, of which the person's is the last to act; the first computer's move is `first`.
    static HandRecord beforeAComputers(TableMove::Kind first) {
        HandRecord record{.stacks = {500, 500, 500}, .button = 1};
        for (const auto medium = DrawOpponent::create(record.level);; ++record.seed) {
            TableHand hand = *record.replay();
            Random random(1);
            if (hand.play(medium->choose(hand.viewOf(1), random)) &&
                medium->choose(hand.viewOf(2), random).kind == TableMove::Call &&
                (hand.state().level > TableState::usualBet) == (first == TableMove::Raise))
                return record;
        }
    }

    /// Its text is a stored form, which later versions must still read.
    static QString storedHand() {
        return R"({"button":0,"coached":false,"level":"easy","moves":["raise","call","draw","draw","call","call"],)"
               R"("number":3,"seed":"7","stacks":[120,80]})";
    }

private slots:
    void handsFollowEachOtherWithTheButtonMovingAndTheStacksKept() {
        TableGame game(1, {});
        int won = 0;
        connect(&game, &TableGame::handEnded, this, [&won](const HandRecord&, int chips) { won += chips; });
        for (int number = 1; number <= 6; ++number) {
            const int button = game.record().button;
            game.dealNextHand();
            QCOMPARE(game.handNumber(), number);
            callToTheEnd(game);
            QCOMPARE(game.view().own().stack, TableState::buyIn + won);
            game.dealNextHand();
            QCOMPARE(game.record().button, (button + 1) % 4);
            QCOMPARE(std::accumulate(game.record().stacks.begin(), game.record().stacks.end(), 0), 2000);
        }
    }

    void thePersonCannotMoveForAComputer() {
        TableGame game(1, HandRecord{.stacks = {100, 100}, .button = 1});
        game.person().choose({TableMove::Fold});
        QVERIFY(game.record().moves.isEmpty());
    }

    void aHandIsCoachedOnceThePersonDecidesWithTheCoachOn() {
        TableGame game(1, HandRecord{.stacks = {100, 100}, .button = 1});
        game.setCoaching(true);
        QVERIFY(!game.advice());
        QVERIFY(!game.record().coached);

        TableGame onTurn(1, HandRecord{.stacks = {100, 100}});
        QVERIFY(!onTurn.advice());
        bool isSavedAsCoached = false;
        connect(&onTurn, &TableGame::changed, this, [&] { isSavedAsCoached = onTurn.record().coached; });
        onTurn.setCoaching(true);
        QVERIFY(isSavedAsCoached && onTurn.advice());
        onTurn.setCoaching(false);
        callToTheEnd(onTurn);
        QVERIFY(onTurn.record().coached);
        onTurn.dealNextHand();
        QVERIFY(!onTurn.record().coached);
    }

    void aNewTableEndsTheHandInPlayAtNoFurtherCost() {
        for (int turns = 0; turns < 24; ++turns) {
            TableGame game(turns, {});
            QList<std::pair<HandRecord, int>> ended;
            connect(&game, &TableGame::handEnded, this,
                    [&ended](const HandRecord& record, int chips) { ended.append({record, chips}); });
            for (int turn = 0; turn < turns; ++turn) {
                game.person().choose({game.view().table.allows(TableMove::Draw) ? TableMove::Draw : TableMove::Call});
                QCoreApplication::processEvents();
            }
            const int staked = game.view().own().staked;
            game.openTable({1, DrawOpponent::Easy});
            QCOMPARE(ended.size(), 1);
            QVERIFY(ended[0].first.replay()->isOver());
            QVERIFY(ended[0].second >= -staked);
        }
    }

    void aChoiceAheadOfTheTurnIsMadeWhenItComes_data() {
        QTest::addColumn<int>("first");
        QTest::addColumn<bool>("folds");
        QTest::addColumn<int>("made");
        QTest::newRow("a check") << int{TableMove::Call} << false << int{TableEvent::Check};
        QTest::newRow("a fold that is free checks") << int{TableMove::Call} << true << int{TableEvent::Check};
        QTest::newRow("a fold after a raise") << int{TableMove::Raise} << true << int{TableEvent::Fold};
        QTest::newRow("a check lapses at a raise") << int{TableMove::Raise} << false << -1;
    }

    void aChoiceAheadOfTheTurnIsMadeWhenItComes() {
        QFETCH(const int, first);
        QFETCH(const bool, folds);
        QFETCH(const int, made);
        TableGame game(1, beforeAComputers(static_cast<TableMove::Kind>(first)));
        game.chooseEarly(folds ? EarlyChoice::CheckOrFold : EarlyChoice::CheckOrCall);
        QVERIFY(game.earlyChoice() != EarlyChoice::None);
        QTRY_VERIFY(game.record().moves.size() >= 2);
        QCOMPARE(game.earlyChoice(), EarlyChoice::None);
        const auto events = game.view().table.events;
        QCOMPARE(events.size() > 4 ? int{events[4].kind} : -1, made);
    }

    void aChoiceAheadOfTheTurnCanBeTakenBackAndIsForOneTurn() {
        TableGame game(1, beforeAComputers(TableMove::Call));
        game.chooseEarly(EarlyChoice::CheckOrFold);
        game.chooseEarly(EarlyChoice::None);
        QTRY_VERIFY(game.view().isOnTurn());
        QCOMPARE(game.record().moves.size(), 2);
        game.chooseEarly(EarlyChoice::CheckOrFold);
        QCOMPARE(game.earlyChoice(), EarlyChoice::None);
    }

    void handsAreExplainedUntilAShowdownIsSeen() {
        QVERIFY(TableGame(1, {}).record().explained);
        TableGame game(1, HandRecord{.level = DrawOpponent::Easy, .stacks = {500, 500}, .seed = 7, .explained = true});
        game.person().choose({TableMove::Fold});
        game.dealNextHand();
        QVERIFY(HandRecord::fromText(game.record().toText())->explained);
        callToTheEnd(game);
        QCOMPARE(game.view().table.playersIn(), 2);
        game.dealNextHand();
        QVERIFY(!game.record().explained);
    }

    void aRestartChangesNeitherTheCardsNorTheComputersMinds() {
        TableGame first(1, {});
        first.openTable({5, DrawOpponent::Expert});
        QTRY_VERIFY(first.view().isOnTurn());
        first.person().choose({TableMove::Call});
        TableGame second(2, HandRecord::fromText(first.record().toText()));
        callToTheEnd(first);
        callToTheEnd(second);
        QVERIFY(first.record() == second.record());
    }

    void whoeverIsBrokeBuysInAgain() {
        TableGame game(1, HandRecord{.stacks = {4, 4}, .seed = 7});
        callToTheEnd(game);
        game.dealNextHand();
        QVERIFY(std::ranges::is_permutation(game.record().stacks, QList{8, TableState::buyIn}));
    }

    void aDamagedRecordIsRefused() {
        QCOMPARE(HandRecord::fromText(storedHand())->toText(), storedHand());
        using Change = std::pair<QString, QString>;
        for (const auto& [from, to] :
             {Change("[120,80]", "[120]"), Change("[120,80]", "[120,0]"), Change("[120,80]", "[1,1,1,1,1,1,1]"),
              Change("[120,80]", "[120,2e9]"), Change("\"button\":0", "\"button\":2"), Change("easy", "caller"),
              Change("raise", "fold"), Change("raise", "shove"), Change("draw", "draw ZZ"), Change("}", ""),
              Change("}", R"(,"bigBlind":0})"), Change("}", R"(,"mucking":"some"})"),
              Change("}", R"(,"tournament":{"out":[0]}})"), Change("}", R"(,"tournament":{"out":[7]}})"),
              Change("}", R"(,"tournament":{"out":[1,1]}})"), Change("}", R"(,"tournament":{"out":[1,2,3,4,5]}})")})
            QVERIFY2(!HandRecord::fromText(storedHand().replace(from, to)), qPrintable(to));
    }

    void pastHandsAreOnePersonsAndCountOnFromWhatIsNotListed() {
        const QTemporaryDir folder;
        Records records{QDir(folder.path())};
        const HandRecord record = *HandRecord::fromText(storedHand());
        for (const int won : {30, -10, 5})
            records.add(pastHands::toGameRecord({"Ada"}, record, won));
        records.add(pastHands::toGameRecord({"Ben"}, record, 99));
        const QList<PastHand> hands =
            pastHands::of({"Ada"}, records.games(RecordKind("table"), 3), records.standings(RecordKind("table")));
        QCOMPARE(hands.size(), 2);
        QCOMPARE(hands[0].ordinal, 3);
        QCOMPARE(hands[0].wonSoFar, 25.0);
        QCOMPARE(hands[1].wonSoFar, 20.0);
    }

    void aSeedDealsTheSameHandForEver() {
        const PastHand hand{QDateTime::fromSecsSinceEpoch(0), *HandRecord::fromText(storedHand()), 1, -20};
        QCOMPARE(pastHands::transcript({hand}),
                 "Hand 1, 1970-01-01T00:00:00Z, five-card draw, limit 10/20, against easy\n"
                 "You: 120 chips, button\nComputer 1: 80 chips\nYou: dealt 8D QH JH 3D TH\n"
                 "You: small blind 5\nComputer 1: big blind 10\nYou: raise to 20\nComputer 1: call 10\n"
                 "Computer 1: stand pat\nYou: stand pat\nComputer 1: check\nYou: check\n"
                 "Computer 1: show 6C JS 3H AS 2D (high-card)\nYou: show 8D QH JH 3D TH (high-card)\n"
                 "Computer 1: win 40\nResult: -20\n");
    }
};

PARLOR_TEST(TableGameTest)

} // namespace parlor

#include "TableGameTest.moc"

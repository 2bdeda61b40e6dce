#include "models/connect4/tables/BalanceModel.h"
#include "models/connect4/tables/GameBoardModel.h"
#include "models/connect4/tables/MoveListModel.h"
#include "models/records/Records.h"
#include "tests/models/connect4/Games.h"

#include <QAbstractItemModelTester>

namespace parlor {

/// The game with its analysis and its three item models, each under Qt's tester.
class Connect4GameTest : public QObject {
    Q_OBJECT

    struct Table {
        explicit Table(const QString& variant = "classic 5x4", std::optional<Connect4Level> red = {},
                       std::optional<Connect4Level> yellow = {}) {
            const MoveHistory empty = games::after("start", variant);
            Connect4Setup setup;
            setup.rules = &empty.rules();
            setup.size = empty.size();
            setup.seats = {{{red, "Ann"}, {yellow, "Bob"}}};
            connect(&game, &Connect4Game::finished, [this](const GameRecord& record) { records.append(record); });
            game.start(setup);
        }

        void drop(const QString& columns) {
            for (const QChar column : columns)
                game.submit(BoardMove::drop(column.digitValue() - 1));
        }
        QString line() const { return BoardNotation::game(game.line()); }

        QList<GameRecord> records;
        Connect4Game game{1};
        GameAnalysis analysis{game};
        GameReview review{game, analysis};
        GameBoardModel board{game, analysis, review};
        MoveListModel moves{game, analysis};
        BalanceModel balance{game, analysis};
        QAbstractItemModelTester boardTester{&board};
        QAbstractItemModelTester movesTester{&moves};
        QAbstractItemModelTester balanceTester{&balance};
    };

    /// Classic rules with a judge that runs out of memory.
    class FailingRules : public BoardRules {
    public:
        FailingRules() : BoardRules({.key = "failing"}) {}

        QString title() const override { return {}; }
        QString summary() const override { return {}; }
        QString details() const override { return {}; }
        JudgeReach judgeReach(BoardSize /*size*/) const override { return JudgeReach::WholeGame; }
        std::unique_ptr<Judge> makeJudge() const override { throw std::bad_alloc(); }
    };

    /// A Pop Out game of this length in which no position comes up a third time.
    static MoveHistory endlessGame(int length) {
        MoveHistory game = games::after("start", "popout 20x20");
        Random random(1);
        while (game.length() < length) {
            const BoardMove move = random.pick(game.legalMoves());
            if (move.kind == BoardMove::Kind::Drop && game.state().board.height(move.column) > 1)
                continue;
            game.playLegal(move);
            for (int back = game.state().isOver() ? std::min(2, game.length()) : 0; back > 0; --back)
                game.undo();
        }
        return game;
    }

private slots:
    void helpIsCreditedToTheSeatThatAskedForIt() {
        Table table;
        table.drop("12121");
        table.analysis.requestHint();
        QTRY_VERIFY(table.game.wasHelped(DiscColour::Yellow));
        Table restored;
        restored.game.load(*SavedConnect4Game::fromMap(table.game.save().toMap()));
        restored.drop("21");
        const GameRecord& record = restored.records.last();
        QVERIFY(record.helped && !record.results[0].sharesHelp && record.results[1].sharesHelp);

        const QTemporaryDir folder;
        Records records(folder.path());
        records.add(record);
        QCOMPARE(records.standing({"Ann"}, record.kind, record.variant).helped, 0);
        QCOMPARE(records.standing({"Bob"}, record.kind, record.variant).helped, 1);
        QVERIFY(!records.games(record.kind, 1).first().results[0].sharesHelp);
    }

    void aComputerIsNeverHelped() {
        Table table("classic 7x6", {}, Connect4Level::Random);
        table.game.load(table.game.withLine(games::after("44")));
        QVERIFY(table.game.wasHelped(DiscColour::Red) && !table.game.wasHelped(DiscColour::Yellow));
        QVariantMap released = table.game.setup().toMap();
        released.insert({{"moves", "44"}, {"helped", "true"}});
        QVERIFY(SavedConnect4Game::fromMap(released)->helped == (std::array{true, false}));
    }

    void noMoveIsMadeThatCouldNotBeRestored() {
        Connect4Setup setup;
        setup.rules = variantWithKey("popout");
        setup.size = {20, 20};
        setup.seats.back() = {{}, "Bob"};
        Connect4Game game(1);
        game.start(setup);
        game.load(game.withLine(endlessGame(BoardNotation::maxMoves)));
        const QSignalSpy refusals(&game, &Connect4Game::refused);
        game.submit(game.line().legalMoves()[0]);
        VERIFY_CONTAINS(refusals.value(0).value(0).toString(), "at most");
        QCOMPARE(SavedConnect4Game::fromMap(game.save().toMap())->line.length(), BoardNotation::maxMoves);
        game.undo();
        QVERIFY(game.awaitsHuman());
    }

    void workThatFailsIsReportedAndTheGameGoesOn() {
        const FailingRules rules;
        Table table;
        Connect4Setup setup;
        setup.rules = &rules;
        setup.seats.back().level = Connect4Level::Perfect;
        table.game.start(setup);
        const QSignalSpy moveFailed(&table.game, &Connect4Game::failed);
        const QSignalSpy hintFailed(&table.analysis, &GameAnalysis::failed);
        table.drop("4");
        QTRY_COMPARE(table.game.ply(), 2);
        table.analysis.requestHint();
        QTRY_COMPARE(hintFailed.size(), 1);
        QVERIFY(moveFailed.size() == 1 && !table.analysis.awaitsHint());
    }

    void aWinIsRecordedAndTheStarterAlternates() {
        Table table;
        table.drop("1212121");
        table.game.playAgain();
        QCOMPARE(table.game.mover().name().name, "Bob");
        table.drop("12121232");
        QCOMPARE(table.records.size(), 2);
        const GameRecord& second = table.records.last();
        QCOMPARE(second.kind.key() + '/' + second.variant + '/' + second.detail, "connect4/classic 5x4/12121232");
        QCOMPARE(second.results[0].player.name, "Bob");
        QVERIFY(second.results[0].outcome == Outcome::Loss && second.results[1].outcome == Outcome::Win);
        QVERIFY(!second.helped);
        QVERIFY((table.game.tally() == Connect4Tally{{2, 0}, 0}));
        QCOMPARE(table.game.player(DiscColour::Red).record().streak, 2);
    }

    void aMoveOutOfTurnIsRefused() {
        Table table("classic 7x6", {}, Connect4Level::Random);
        const QSignalSpy refusals(&table.game, &Connect4Game::refused);
        emit table.game.player(DiscColour::Yellow).moveChosen(BoardMove::drop(0));
        table.drop("44");
        QCOMPARE(table.line(), "4");
        QCOMPARE(refusals.size(), 2);
        QCOMPARE(refusals[1][0].toString(), "It is Random's turn.");
    }

    void twoUndosLeaveTheRightPlayerToMove() {
        Table table;
        table.drop("123");
        table.game.undo();
        table.game.undo();
        QCOMPARE(table.game.mover().name().name, "Bob");
        table.game.redo();
        QCOMPARE(table.game.ply(), 2);
        table.drop("5");
        QCOMPARE(table.line(), "125");
        QVERIFY(table.game.wasHelped(DiscColour::Red) && table.game.wasHelped(DiscColour::Yellow));
    }

    void undoDropsAReplyOnItsWay() {
        Table table("popout 7x6", {}, Connect4Level::Perfect);
        table.drop("4");
        QVERIFY(table.game.awaitsComputer());
        table.game.undo();
        QVERIFY(table.game.awaitsHuman());
        QTest::qWait(50);
        QCOMPARE(table.line(), "4");
        QCOMPARE(table.game.ply(), 0);
    }

    void lookingBackIsNoHelpAndComputersWaitThere() {
        Table table("classic 7x6", {}, Connect4Level::Random);
        table.drop("4");
        QTRY_COMPARE(table.game.ply(), 2);
        table.game.goTo(1);
        QVERIFY(!table.game.awaitsComputer() && !table.game.wasHelped());
        table.game.playOn();
        QTRY_COMPARE(table.game.ply(), 2);
        QVERIFY(table.game.wasHelped());
    }

    void theSameEndingCountsOnce() {
        Table table;
        table.drop("1212121");
        table.game.undo();
        table.drop("1");
        QCOMPARE(table.records.size(), 1);
        table.game.undo();
        table.drop("32");
        QCOMPARE(table.records.size(), 2);
        QVERIFY(table.records.last().helped);
    }

    void twoComputersPauseStepAndFinish_data() { games::addVariantRows(); }
    void twoComputersPauseStepAndFinish() {
        QFETCH(QString, variant);
        Table table(variant, Connect4Level::Easy, Connect4Level::Easy);
        QCOMPARE(table.game.player(DiscColour::Yellow).name().name, "Easy 2");
        table.game.setPaused(true);
        table.game.step();
        QSignalSpy moved(&table.game, &Connect4Game::positionChanged);
        QVERIFY(moved.wait());
        QVERIFY(table.game.ply() == 1 && !table.game.awaitsComputer());
        table.game.setPaused(false);
        QVERIFY(QSignalSpy(&table.game, &Connect4Game::finished).wait(30'000));
        for (int ply = 0; ply < table.game.ply(); ++ply)
            QCOMPARE(table.moves.plyAt(table.moves.indexOfPly(ply)), ply);
    }

    void aSavedGameComesBackWhole() {
        Table table("gravity 5x4");
        table.drop("1212121");
        table.game.playAgain();
        table.drop("123");
        table.game.undo();
        Table other;
        other.game.load(*SavedConnect4Game::fromMap(table.game.save().toMap()));
        QVERIFY(other.game.setup() == table.game.setup() && other.game.tally() == table.game.tally());
        QVERIFY(other.line() == "123" && other.game.ply() == 2 && other.game.wasHelped());
    }

    void aRecordOpensWithoutCountingAgain() {
        Table table;
        const GameRecord record{Connect4Game::recordKind,
                                "popout 4x4",
                                {{{"Expert 2", true}, Outcome::Win}, {{}, Outcome::Loss}},
                                "1212121"};
        table.game.load(*SavedConnect4Game::fromRecord(record));
        QVERIFY(table.game.isFinished() && table.records.isEmpty());
        QCOMPARE(table.game.player(Side::First).name().name, "Expert");
        QCOMPARE(table.game.player(Side::Second).name().name, "Player 2");
    }

    void namesMustBeGivenAndDiffer() {
        const auto problem = [](const QString& name, const SeatChoice& other) {
            Connect4Setup setup;
            setup.seats = {{{{}, name}, other}};
            return setup.check().error();
        };
        QCOMPARE(problem("Ann", {{}, "Bob"}), "");
        VERIFY_CONTAINS(problem("  ", {{}, "Bob"}), "needs a name");
        VERIFY_CONTAINS(problem("ÄNN ", {{}, "änn"}), "different names");
        VERIFY_CONTAINS(problem("easy", {Connect4Level::Easy, {}}), "different names");
    }

    void cellsSpeakAndShowTheWinningLine() {
        Table table;
        table.drop("1212121");
        const QModelIndex top = table.board.index(0, 0);
        QCOMPARE(top.data(Qt::AccessibleTextRole).toString(), "Column 1, row 4: red, in the winning line");
        QCOMPARE(table.board.index(3, 1).data(BoardModel::DiscRole).toInt(), indexOf(DiscColour::Yellow));
        QVERIFY(!table.board.index(3, 1).data(BoardModel::WinningRole).toBool());
        QVERIFY(!table.board.index(3, 4).data(BoardModel::DiscRole).isValid());
    }

    void analysisWaitsUntilAskedAndCountsAsHelp() {
        Table table;
        table.drop("2233");
        QVERIFY(!table.analysis.isBusy());
        table.analysis.setEnabled(true);
        QTRY_VERIFY(!table.analysis.isBusy());
        QCOMPARE(table.board.headerData(3, Qt::Horizontal, Qt::ToolTipRole).toString(),
                 "Drop in column 4. Win in 2 with best play on both sides. Score: +7.");
        QVERIFY(table.game.wasHelped());
    }

    void theReviewMarksWhatWasThrownAway() {
        Table table;
        table.drop("12121232");
        QTRY_VERIFY(!table.analysis.isBusy());
        QCOMPARE(table.moves.indexOfPly(6).data().toString(), "3 ??");
        VERIFY_CONTAINS(table.moves.comment(6), "Red could have won at once: a disc in column 1");
        QCOMPARE(table.moves.indexOfPly(7).data().toString(), "2");
        QCOMPARE(table.balance.index(6, BalanceModel::BalanceColumn).data(Qt::UserRole).toDouble(), 1.0);
        QCOMPARE(table.balance.index(7, BalanceModel::BalanceColumn).data(Qt::UserRole).toDouble(), -1.0);
        QVERIFY(!table.analysis.reviewHasEstimates() && !table.records.last().helped);
    }
};

PARLOR_TEST(Connect4GameTest)

} // namespace parlor

#include "Connect4GameTest.moc"

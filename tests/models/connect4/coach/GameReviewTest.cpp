#include "models/connect4/tables/GameBoardModel.h"
#include "tests/models/connect4/Games.h"

#include <QAbstractItemModelTester>

namespace parlor {

class GameReviewTest : public QObject {
    Q_OBJECT

    using Stage = GameReview::Stage;

    struct Desk {
        explicit Desk(const QString& moves, std::optional<Connect4Level> red = {}) {
            Connect4Setup setup;
            setup.size = {5, 4};
            setup.seats = {{{red, "Ann"}, {{}, "Bob"}}};
            SavedConnect4Game saved(setup);
            saved.line = games::after(moves, "classic 5x4");
            game.load(saved);
            review.setPace({});
        }

        bool becomesReady() {
            return QTest::qWaitFor([this] { return review.isReady(); });
        }
        bool attempt(int column) {
            review.tryAgain();
            review.submit(BoardMove::drop(column - 1));
            return QTest::qWaitFor([this] { return review.stage() == Stage::Tried; }) && !review.attemptsMistake();
        }
        QList<CellMark> marksAt(int column, int row) const {
            return board.indexOf({column - 1, row - 1}).data(BoardModel::MarksRole).value<QList<CellMark>>();
        }

        Connect4Game game{1};
        GameAnalysis analysis{game};
        GameReview review{game, analysis};
        GameBoardModel board{game, analysis, review};
        QAbstractItemModelTester tester{&board};
    };

private slots:
    void itGoesThroughThePersonsMistakesAndEnds() {
        Desk desk("121213541", Connect4Level::Easy);
        QVERIFY(desk.becomesReady());
        QVERIFY(desk.analysis.mistake(6));
        QList<int> visited;
        for (desk.review.next(); desk.review.hasBoard(); desk.review.next())
            visited.append(desk.review.ply());
        QVERIFY(visited.contains(5));
        QVERIFY(std::ranges::all_of(visited, [](int ply) { return ply % 2 == 1; }));
        QCOMPARE(desk.review.stage(), Stage::Summary);
        desk.review.next();
        QCOMPARE(desk.review.stage(), Stage::Closed);
    }

    void theDecidingMistakeIsTheLastThatTurnedTheGame() {
        Desk desk("12121232");
        QVERIFY(desk.becomesReady());
        QCOMPARE(desk.review.decidingPly(), 6);
    }

    void theMistakeThatEndedALostGameIsNamedToo() {
        Desk desk("131353");
        desk.game.submit(BoardMove::drop(4));
        desk.game.submit(BoardMove::drop(2));
        QVERIFY(desk.becomesReady());
        QVERIFY(desk.review.decidingPly() < 6);
        QCOMPARE(desk.review.finalPly(), 6);
        QVERIFY(desk.review.yieldedLessons());
    }

    void showingAndTryingLeaveTheGameAlone() {
        Desk desk("2233415");
        QVERIFY(desk.becomesReady());
        desk.review.goTo(4);
        QCOMPARE(desk.review.mistake().kind, MistakeKind::AllowedFork);
        QCOMPARE(desk.marksAt(5, 1).value(0).kind, CellMark::Kind::Threat);
        QTRY_VERIFY(desk.review.canShow());
        desk.review.show();
        QTRY_VERIFY(desk.review.board().state().winner() == Side::First);
        QVERIFY(!desk.attempt(2));
        QVERIFY(desk.attempt(4));
        desk.review.close();
        QCOMPARE(BoardNotation::game(desk.game.line()), "2233415");
        QVERIFY(!desk.game.wasHelped());
    }

    void aTriedMoveCanBePlayedOn() {
        Desk desk("2233415");
        QVERIFY(desk.becomesReady());
        desk.review.goTo(4);
        QVERIFY(desk.attempt(4));
        desk.review.playOn();
        QCOMPARE(BoardNotation::game(desk.game.line()), "2234");
        QVERIFY(desk.review.stage() == Stage::Closed && desk.board.turn() == BoardTurn::Move);
        QVERIFY(desk.game.wasHelped(DiscColour::Yellow) && !desk.game.wasHelped(DiscColour::Red));
    }

    void onlyAGameThatEndsHereYieldsLessons() {
        Desk opened("1212131");
        const QSignalSpy none(&opened.review, &GameReview::lessonFound);
        Desk played("121213");
        const QSignalSpy lessons(&played.review, &GameReview::lessonFound);
        played.game.submit(BoardMove::drop(0));
        QVERIFY(opened.becomesReady() && played.becomesReady());
        QVERIFY(none.isEmpty());
        QCOMPARE(lessons.count(QVariantList{5}), 1);
    }

    void theThreatsAreHelpOnceThereAreAny() {
        Desk desk("1212");
        desk.analysis.setShowsThreats(true);
        QVERIFY(!desk.game.wasHelped());
        desk.game.submit(BoardMove::drop(0));
        QCOMPARE(desk.marksAt(1, 4).size(), 1);
        VERIFY_CONTAINS(desk.board.indexOf({0, 3}).data(Qt::AccessibleTextRole).toString(), "red would win here");
        QVERIFY(desk.game.wasHelped(DiscColour::Yellow));
    }
};

PARLOR_TEST(GameReviewTest)

} // namespace parlor

#include "GameReviewTest.moc"

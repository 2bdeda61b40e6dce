#include "views/connect4/puzzles/PuzzlesPage.h"

#include "tests/app/connect4/Connect4Window.h"

namespace parlor {

class PuzzlesPageTest : public QObject {
    Q_OBJECT

    static const PuzzleTrainer& trainerOf(const TestWindow& app) { return app.shown<PuzzlesPage>()->trainer(); }

    static bool showsPuzzle(const TestWindow& app) {
        return QTest::qWaitFor([&] { return trainerOf(app).play().stage() == PuzzlePlay::Stage::Solving; }, 60'000);
    }

private slots:
    void aPuzzleIsSolvedAndTheRatingIsKept() {
        TestWindow app("puzzles");
        QVERIFY(showsPuzzle(app));
        app.type(BoardNotation::column(trainerOf(app).play().puzzle().firstAnswer()));
        QCOMPARE(app.heading(), "Solved!");
        const int rating = trainerOf(app).standing().rating;
        QVERIFY(rating > 600);
        VERIFY_CONTAINS(app.text("puzzleText"), QString::number(rating));
        app.press(Qt::Key_Return);
        QVERIFY(showsPuzzle(app));
        app.restart("puzzles");
        QCOMPARE(trainerOf(app).standing().rating, rating);
    }

    void aMistakeFromAGameComesBackAsAPuzzle() {
        Connect4Window app("classic 5x4");
        app.type("2233415");
        QTRY_VERIFY(app.page().review().isReady());
        app.restart("puzzles");
        QVERIFY(showsPuzzle(app));
        QCOMPARE(trainerOf(app).play().puzzle().moves, "223");
        QCOMPARE(app.heading(), "Save Yellow");
        app.type("3");
        VERIFY_CONTAINS(app.text("puzzleText"), "Now Red can set a trap");
        app.click("puzzleRetryButton");
        app.type("4");
        QCOMPARE(app.heading(), "Solved!");
        VERIFY_CONTAINS(app.text("puzzleText"), "comes back");
    }

    void aLessonIsChosenByKeysAndHintedAndShown() {
        TestWindow app("puzzles");
        app.shown("puzzleSources")->setFocus();
        for (int row = 0; row < 4; ++row)
            app.press(Qt::Key_Down);
        app.press(Qt::Key_Return);
        QVERIFY(showsPuzzle(app));
        VERIFY_CONTAINS(app.text("puzzleText"), "fork");
        app.click("puzzleHintButton");
        VERIFY_CONTAINS(app.text("puzzleText"), "You can set a trap");
        app.press(Qt::Key_W);
        QTRY_VERIFY(trainerOf(app).play().game().state().isOver());
        QCOMPARE(app.heading(), "The solution");
    }
};

PARLOR_TEST(PuzzlesPageTest)

} // namespace parlor

#include "PuzzlesPageTest.moc"

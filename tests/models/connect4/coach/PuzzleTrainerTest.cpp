#include "models/connect4/puzzles/PuzzleTrainer.h"

#include "models/connect4/puzzles/PuzzleMaker.h"
#include "models/connect4/search/MoveAdvisor.h"
#include "models/records/StoredState.h"
#include "tests/models/connect4/Games.h"
#include "tests/models/connect4/coach/PlainSearch.h"

namespace parlor {

class PuzzleTrainerTest : public QObject {
    Q_OBJECT

    using Stage = PuzzlePlay::Stage;
    using Kind = PuzzleSource::Kind;

    static PlainSearch plainOf(const PuzzlePlay& play) {
        return PlainSearch(BoardNotation::game(play.game()).toStdString());
    }

    /// After the first move it takes the last column that wins in time, which need not be the solver's choice.
    static bool solve(PuzzlePlay& play) {
        while (QTest::qWaitFor([&] { return play.stage() == Stage::Solving || play.isOver(); }) && !play.isOver()) {
            int column = play.puzzle().firstAnswer();
            for (int other = 0; other < 7 && play.game().length() > play.firstPly(); ++other)
                column = plainOf(play).winsBy(other, play.movesLeft()) ? other : column;
            play.submit(BoardMove::drop(column));
        }
        return play.stage() == Stage::Solved;
    }

    static bool fail(PuzzlePlay& play) {
        if (!QTest::qWaitFor([&] { return play.stage() == Stage::Solving; }))
            return false;
        const BoardMoves moves = play.game().legalMoves();
        play.submit(*std::ranges::find_if(moves, [&](BoardMove move) { return !play.puzzle().isAnswer(move.column); }));
        return play.stage() == Stage::Wrong;
    }

    static Puzzle fromLastMove(const QString& moves) {
        const std::atomic<bool> never = false;
        MoveHistory game = games::after(moves);
        const BoardMove played = game.moves().back();
        game.undo();
        return *Puzzle::fromMistake(
            game, *Mistake::find(game.rules(), game.state(), MoveAdvisor().review(game, played, never)));
    }

    std::unique_ptr<PuzzleTrainer> visit(const PuzzleProgress& progress = {}) {
        auto trainer = std::make_unique<PuzzleTrainer>(progress, "Ann", 1, [this] { return m_today; });
        trainer->visit();
        return trainer;
    }

    QDate m_today{2030, 1, 7};

private slots:
    void theDefenceHoldsOutAndAnyEqualWinCounts() {
        const std::atomic<bool> never = false;
        Solver solver({.tableMegabytes = 4});
        PuzzlePlay play;
        for (std::uint64_t seed = 0; seed < 24; ++seed) {
            const int length = 1 + static_cast<int>(seed % 4);
            play.begin(*PuzzleMaker(never, solver).make({PuzzleTheme::Win, length, seed}));
            QVERIFY(solve(play));
            QCOMPARE(play.game().length() - play.firstPly(), 2 * length - 1);
            QCOMPARE(play.grade(), PuzzleGrade::Solved);
        }
        play.begin(*PuzzleMaker(never, solver).make({PuzzleTheme::Win, 7, 1}));
        play.reveal();
        QTRY_COMPARE(play.stage(), Stage::Revealed);
        QCOMPARE(play.game().length() - play.firstPly(), 13);
    }

    void aDoubleClickCostsNothing() {
        const std::atomic<bool> never = false;
        Solver solver({.tableMegabytes = 1});
        PuzzlePlay play;
        play.begin(*PuzzleMaker(never, solver).make({PuzzleTheme::Win, 3, 1}));
        play.submit(BoardMove::drop(play.puzzle().firstAnswer()));
        play.submit(BoardMove::drop(play.puzzle().firstAnswer()));
        QCOMPARE(play.game().length(), play.firstPly() + 2);
        QVERIFY(!play.grade());
    }

    void theRatingFollowsTheFirstTryOnly() {
        const auto trainer = visit();
        QVERIFY(solve(trainer->play()));
        const int raised = trainer->standing().rating;
        QVERIFY(raised > 600 && trainer->standing().run == 1);
        trainer->next();
        QVERIFY(fail(trainer->play()));
        const int lowered = trainer->standing().rating;
        QVERIFY(lowered < raised && trainer->standing().run == 0);
        trainer->play().takeBack();
        QVERIFY(solve(trainer->play()));
        trainer->next();
        QTRY_COMPARE(trainer->play().stage(), Stage::Solving);
        trainer->play().requestHint();
        QVERIFY(solve(trainer->play()));
        QCOMPARE(trainer->standing().rating, lowered);
    }

    void theRatingPicksLongerPuzzlesAsItRises() {
        PuzzleStanding standing;
        QVERIFY(standing.ratedOrder().length <= 2);
        int longest = 0;
        for (int solved = 0; solved < 150; ++solved, standing = standing.after(PuzzleGrade::Solved))
            longest = std::max(longest, standing.ratedOrder().length);
        QCOMPARE(longest, 7);
    }

    void whateverComesNextIsReadyAtOnce() {
        const auto trainer = visit();
        for (int round = 0; round < 3; ++round) {
            QTRY_VERIFY_WITH_TIMEOUT(!trainer->isBusy(), 60'000);
            QVERIFY(round == 0 || (round == 1 ? solve(trainer->play()) : fail(trainer->play())));
            trainer->next();
            QCOMPARE(trainer->play().stage(), Stage::Solving);
        }
        for (const PuzzleSource source : {PuzzleSource{Kind::Daily}, {Kind::Lesson, 0}, {Kind::Lesson, 3}}) {
            trainer->choose(source);
            QCOMPARE(trainer->play().stage(), Stage::Solving);
        }
    }

    void theStreakCountsDaysInARow() {
        const auto trainer = visit();
        QList<int> streaks;
        for (const int days : {0, 0, 1, 6}) {
            m_today = m_today.addDays(days);
            trainer->choose({Kind::Daily});
            QVERIFY(solve(trainer->play()));
            streaks.append(trainer->standing().streakOn(m_today));
        }
        QCOMPARE(streaks, QList<int>({1, 1, 2, 1}));
    }

    void aMistakeComesBackAtGrowingIntervalsUntilItIsLearned() {
        const auto trainer = visit();
        trainer->addMistake("ANN", fromLastMove("121213"));
        trainer->addMistake("Bob", fromLastMove("22337"));
        QList<qint64> gaps;
        for (const bool solves : {true, false, true, true, true}) {
            trainer->visit();
            QVERIFY(solves ? solve(trainer->play()) : fail(trainer->play()));
            QCOMPARE(trainer->play().puzzle().moves, "12121");
            const QDate again = trainer->returnDate();
            gaps.append(m_today.daysTo(again));
            trainer->next();
            QCOMPARE(trainer->source().kind, Kind::Practice);
            m_today = again.isValid() ? again : m_today;
        }
        QCOMPARE(gaps, QList<qint64>({2, 1, 2, 7, 0}));
        QVERIFY(trainer->ownMistakes().isEmpty());
    }

    void aLessonGoesOnWhereItWasLeft() {
        const auto trainer = visit();
        trainer->choose({Kind::Lesson, 1});
        QVERIFY(solve(trainer->play()));
        const auto later = visit(trainer->progress());
        later->choose({Kind::Lesson, 1});
        QCOMPARE(later->lessonStep(), 1);
        for (int step = 1; step < 4; ++step, later->next())
            QVERIFY(solve(later->play()));
        QCOMPARE(later->source().kind, Kind::Practice);
        QCOMPARE(later->standing().lessonSteps.value("forks"), 4);
    }

    void progressComesBackWholeAndFollowsAName() {
        PuzzleProgress progress;
        progress.setStanding("Ann", {1234, 5, 2, 3, 4, m_today, 77, {{"forks", 2}}});
        progress.addMistake("Ann", fromLastMove("22337"), m_today);
        QVERIFY(*PuzzleProgress::fromMap(*StoredJson::fromJson(StoredJson::toJson(progress.toMap()))) == progress);
        progress.rename("ann", "Anna");
        QVERIFY(progress.standingOf("Anna")->rating == 1234 && progress.mistakesOf("Anna").size() == 1);
        progress.forget("Anna");
        QVERIFY(progress == PuzzleProgress());
    }

    void aStoredMistakeThatCannotBeIsDropped() {
        const auto stored = [](const QString& moves, int target) {
            return QVariantMap{
                {"owner", "ann"}, {"size", "7x6"}, {"goal", "win"}, {"moves", moves}, {"target", target}};
        };
        const QVariantList mistakes{stored("99", 1), stored("1212121", 1), stored("44", 30)};
        const auto trainer = visit(*PuzzleProgress::fromMap({{"people", QVariantMap()}, {"mistakes", mistakes}}));
        QTRY_VERIFY(trainer->ownMistakes().isEmpty());
        trainer->next();
        QVERIFY(solve(trainer->play()));
    }
};

PARLOR_TEST(PuzzleTrainerTest)

} // namespace parlor

#include "PuzzleTrainerTest.moc"

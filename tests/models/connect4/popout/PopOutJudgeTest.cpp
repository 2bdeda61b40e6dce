#include "models/connect4/search/PopOutJudge.h"

#include "models/connect4/coach/Mistake.h"
#include "models/connect4/search/MoveAdvisor.h"
#include "tests/models/connect4/Games.h"
#include "tests/models/connect4/popout/PlainPopOut.h"

namespace parlor {

class PopOutJudgeTest : public QObject {
    Q_OBJECT

    using Outlook = MoveVerdict::Outlook;

    static MoveHistory after(const QString& moves) { return games::after(moves, "popout 7x6"); }

    static std::optional<int> pliesOf(const std::optional<MoveVerdict>& verdict, int horizon) {
        const int plies = verdict ? 2 * verdict->winnersMoves - (verdict->outlook == Outlook::Win ? 1 : 0) : 0;
        return plies > 0 && plies <= horizon ? std::optional(plies) : std::nullopt;
    }

    /// Unfinished, with as many repeated positions as chance allows.
    static MoveHistory shufflingGame(Random& random) {
        MoveHistory game = games::after("start", "popout 4x4");
        for (int tries = 0; tries < 60; ++tries) {
            game.playLegal(random.pick(game.legalMoves()));
            if (game.state().isOver())
                game.undo();
        }
        return game;
    }

    const std::atomic<bool> m_neverStop = false;

private slots:
    void aForcedEndIsExactAndAnythingElseAnEstimate() {
        MoveAdvisor advisor;
        const MoveVerdict centre = advisor.hint(after("start"), m_neverStop);
        QCOMPARE(centre.move, BoardMove::drop(3));
        QCOMPARE(centre.explanation(), "Win in 11 with best play on both sides. This is exact.");
        const std::vector<MoveVerdict> side = advisor.judge(after("start"), BoardMove::drop(1), m_neverStop);
        QCOMPARE(side.size(), 1U);
        QVERIFY(side.front().label().startsWith("≈"));
        QCOMPARE(advisor.judge(after("4"), BoardMove::drop(0), m_neverStop).front().outlook, Outlook::Loss);
        QVERIFY(!MoveAdvisor(1).hint(games::after("11223", "popout 10x7"), m_neverStop).isExact);
    }

    void eachVerdictAgreesWithAPlainSearch() {
        constexpr int horizon = 5;
        PopOutJudge judge;
        Random random(2);
        for (int round = 0; round < 60; ++round) {
            MoveHistory game = shufflingGame(random);
            const Side mover = game.state().mover;
            for (const BoardMove move : game.legalMoves()) {
                const std::optional<MoveVerdict> verdict = judge.judge(game, move, 20'000, m_neverStop);
                game.playLegal(move);
                std::optional<int> plain;
                for (int plies = horizon; plies >= 1; --plies)
                    plain = plainlyWins(game, plies % 2 == 1 ? mover : opponentOf(mover), plies - 1) ? plies : plain;
                QVERIFY2(pliesOf(verdict, horizon) == plain, qPrintable(BoardNotation::game(game)));
                QCOMPARE(verdict && verdict->outlook == Outlook::Open, game.state().result == BoardResult::Draw);
                game.undo();
            }
            if (const std::optional<MoveVerdict> best = judge.best(game, {}, 20'000, m_neverStop))
                QCOMPARE(judge.judge(game, best->move, 1'000'000, m_neverStop), best);
        }
    }

    void aWinThatRepetitionSpoilsIsNotPromised() {
        PopOutJudge judge;
        PopOutSolver solver(1);
        Random random(3);
        int spoilt = 0;
        for (int round = 0; round < 20'000 && spoilt < 3; ++round) {
            const MoveHistory game = shufflingGame(random);
            const std::optional<int> usually = solver.pliesToEnd(game.state(), 7, m_neverStop);
            if (!usually || !hasRepetition(game))
                continue;
            const std::optional<int> here = plainPliesToEnd(game, 7);
            QVERIFY2(pliesOf(judge.best(game, {}, 100'000, m_neverStop), 7) == here,
                     qPrintable(BoardNotation::game(game)));
            spoilt += here != usually ? 1 : 0;
        }
        QCOMPARE(spoilt, 3);
    }

    void theTopLevelWinsEveryGameThatItStartsWithin21Plies() {
        MoveAdvisor advisor;
        Random random(1);
        for (int round = 0; round < (longChecksWanted() ? 100 : 5); ++round) {
            MoveHistory game = after("start");
            while (!game.state().isOver()) {
                const auto level = static_cast<Connect4Level>(game.state().mover == Side::First ? 4 : round % 5);
                game.playLegal(advisor.choose(game, level, random, m_neverStop));
            }
            QVERIFY2(game.state().winner() == Side::First && game.length() <= 21,
                     qPrintable(BoardNotation::game(game)));
        }
    }

    void theReviewIsExactWhereItCanBe() {
        MoveAdvisor advisor;
        const auto kindOf = [&](const QString& moves, int column) {
            const MoveHistory game = after(moves);
            const MoveReview review = advisor.review(game, BoardMove::drop(column - 1), m_neverStop);
            return std::pair(mistakeKindOf(game.rules(), game.state(), review), review.best.isExact);
        };
        QVERIFY(kindOf("start", 4) == std::pair(std::optional<MistakeKind>(), true));
        QVERIFY(kindOf("5562", 1) == std::pair(std::optional(MistakeKind::MissedFork), true));
        // Column 3 wins too, but beyond the horizon.
        QVERIFY(kindOf("start", 3) == std::pair(std::optional(MistakeKind::Doubtful), true));
    }
};

PARLOR_TEST(PopOutJudgeTest)

} // namespace parlor

#include "PopOutJudgeTest.moc"

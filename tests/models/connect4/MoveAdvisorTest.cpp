#include "models/connect4/search/MoveAdvisor.h"

#include "tests/models/connect4/Games.h"

namespace parlor {

class MoveAdvisorTest : public QObject {
    Q_OBJECT

    using Level = Connect4Level;
    using Outlook = MoveVerdict::Outlook;

    static bool winsAtOnce(MoveHistory& game, BoardMove move) {
        const Side mover = game.state().mover;
        game.playLegal(move);
        const bool wins = game.state().winner() == mover;
        game.undo();
        return wins;
    }

    static bool canWinAtOnce(MoveHistory& game) {
        return std::ranges::any_of(game.legalMoves(), [&](BoardMove move) { return winsAtOnce(game, move); });
    }

    static bool allowsWin(MoveHistory& game, BoardMove move) {
        const Side opponent = opponentOf(game.state().mover);
        game.playLegal(move);
        bool allows = game.state().winner() == opponent || (game.state().mover == opponent && canWinAtOnce(game));
        if (game.state().hasDiscInHand())
            allows = std::ranges::all_of(game.legalMoves(), [&](BoardMove drop) { return allowsWin(game, drop); });
        game.undo();
        return allows;
    }

    /// Of 100 tries, how many are this move.
    int timesChosen(const QString& moves, Level level, int column) {
        MoveAdvisor advisor;
        Random random(1);
        int times = 0;
        for (int round = 0; round < 100; ++round)
            times +=
                advisor.choose(games::after(moves), level, random, m_neverStop) == BoardMove::drop(column - 1) ? 1 : 0;
        return times;
    }

    static double share(const QString& variant, Level level, Level opponent, int rounds, int effort) {
        MoveAdvisor advisor(effort);
        Random random(1);
        MatchScore score;
        while (score.games() < rounds)
            playMatchGame(games::after("start", variant), {level, opponent}, advisor, random, score);
        return (score.wins + score.ties / 2.0) / rounds;
    }

    const std::atomic<bool> m_neverStop = false;

private slots:
    void aWinInOneIsNeverMissedOrAllowed_data() { games::addVariantRows(); }
    void aWinInOneIsNeverMissedOrAllowed() {
        QFETCH(QString, variant);
        MoveAdvisor advisor(1);
        Random random(1);
        int decisiveMoments = 0;
        for (int round = 0; round < 12; ++round) {
            const MoveHistory whole = games::randomGame(variant, random);
            for (int ply = std::max(0, whole.length() - 5); ply < whole.length(); ++ply) {
                MoveHistory game = whole.upTo(ply);
                const auto isFatal = [&game](BoardMove move) { return allowsWin(game, move); };
                const bool canWin = canWinAtOnce(game);
                if (!canWin && (std::ranges::all_of(game.legalMoves(), isFatal) ||
                                std::ranges::none_of(game.legalMoves(), isFatal)))
                    continue;
                ++decisiveMoments;
                for (const Level level :
                     {canWin ? Level::Easy : Level::Medium, Level::Medium, Level::Strong, Level::Perfect}) {
                    const BoardMove move = advisor.choose(game, level, random, m_neverStop);
                    QVERIFY2(canWin ? winsAtOnce(game, move) : !isFatal(move), qPrintable(BoardNotation::game(game)));
                }
            }
        }
        QVERIFY(decisiveMoments > 0);
    }

    void everyLevelMovesWhenEveryMoveLoses() {
        MoveAdvisor advisor;
        Random random(1);
        const MoveHistory game = games::after("33445");
        for (const Level level : {Level::Random, Level::Easy, Level::Medium, Level::Strong, Level::Perfect})
            QVERIFY(game.legalMoves().contains(advisor.choose(game, level, random, m_neverStop)));
    }

    void easyOverlooksOnlyDiagonals() {
        QCOMPARE(timesChosen("17171", Level::Easy, 1), 100);
        const int blocks = timesChosen("12234334477", Level::Easy, 4);
        QVERIFY2(blocks > 20 && blocks < 70, qPrintable(QString::number(blocks)));
        QCOMPARE(timesChosen("12234334477", Level::Medium, 4), 100);
    }

    void aBeginnerCanBeatEasy() {
        // The beginner takes a win in one and stops one, and else has no plan at all.
        const SearchStyle beginner{.depth = 2, .estimateSwing = 0};
        MoveAdvisor advisor;
        Random random(1);
        int wins = 0;
        for (int round = 0; round < 200; ++round) {
            const Side beginnersSide = round % 2 == 0 ? Side::First : Side::Second;
            MoveHistory game = games::after("start");
            while (!game.state().isOver()) {
                game.playLegal(game.state().mover == beginnersSide
                                   ? GeneralSearch(game, beginner, m_neverStop).best(random).move
                                   : advisor.choose(game, Level::Easy, random, m_neverStop));
            }
            wins += game.state().winner() == beginnersSide ? 1 : 0;
        }
        qInfo("The beginner won %d of 200 games", wins);
        QVERIFY(wins >= 60);
    }

    void gamesVaryAndASeedReplays() {
        const auto play = [this](Level level, std::uint64_t seed) {
            MoveAdvisor advisor(1);
            Random random(seed);
            MoveHistory game = games::after("start", "popout 7x6");
            while (game.length() < 10 && !game.state().isOver())
                game.playLegal(advisor.choose(game, level, random, m_neverStop));
            return BoardNotation::game(game);
        };
        for (const Level level : {Level::Random, Level::Easy, Level::Medium, Level::Strong, Level::Perfect}) {
            QCOMPARE(play(level, 1), play(level, 1));
            QVERIFY(play(level, 1) != play(level, 2) || play(level, 1) != play(level, 3));
        }
    }

    void theSearchAgreesWithTheSolverOnEndgames() {
        MoveAdvisor advisor;
        Random random(4);
        for (int compared = 0; compared < 40;) {
            const MoveHistory whole = games::randomGame("classic 5x4", random);
            if (whole.length() <= 10)
                continue;
            ++compared;
            const MoveHistory game = whole.upTo(10);
            for (const ScoredMove& scored : GeneralSearch(game, {.nodes = 10'000'000}, m_neverStop).scoreAll()) {
                const MoveVerdict exact = advisor.judge(game, scored.move, m_neverStop).front();
                QVERIFY(exact.isExact);
                QCOMPARE(scored.score, static_cast<int>(exact.outlook) * (ScoredMove::winScore - exact.winnersMoves));
            }
        }
    }

    void aSearchKeepsToItsBudget() {
        const MoveHistory game = games::after("aa", "gravity 20x20");
        Random random(1);
        GeneralSearch search(game, {.nodes = 20'000}, m_neverStop);
        search.best(random);
        QCOMPARE(search.nodes(), 20'001);
    }

    void verdictsCountTheWinnersMoves() {
        MoveAdvisor advisor;
        const auto label = [&](const QString& moves, int column, const QString& variant) {
            const BoardMove move = BoardMove::drop(column - 1);
            const std::vector<MoveVerdict> verdicts = advisor.judge(games::after(moves, variant), move, m_neverStop);
            return std::ranges::find(verdicts, move, &MoveVerdict::move)->label();
        };
        QCOMPARE(label("121212", 1, "classic 7x6"), "Win in 1");
        QCOMPARE(label("3344", 5, "classic 7x6"), "Win in 2");
        QCOMPARE(label("33445", 2, "classic 7x6"), "Loss in 1");
        QCOMPARE(label("start", 2, "classic 4x4"), "Draw");
        advisor = MoveAdvisor(1);
        QCOMPARE(label("3344", 5, "classic 10x7"), "≈ Win in 2");
    }

    void theTopLevelIsPerfectOnlyWhereItIs() {
        QCOMPARE(levelName(Level::Perfect, classicRules(), {7, 6}), "Perfect");
        QCOMPARE(levelName(Level::Perfect, classicRules(), {5, 4}), "Perfect");
        QCOMPARE(levelName(Level::Perfect, classicRules(), {8, 7}), "Expert");
        QCOMPARE(levelName(Level::Perfect, *variantWithKey("popout"), {7, 6}), "Expert");
    }

    void perfectWinsWhereTheBoardIsAWin() {
        // On 6x4 the second player wins.
        MoveAdvisor advisor;
        Random random(1);
        MatchScore score{.ties = 1};
        playMatchGame(games::after("start", "classic 6x4"), {Level::Perfect, Level::Strong}, advisor, random, score);
        QCOMPARE(score.wins, 1);
    }

    void perfectWinsEveryUsualGameThatItStarts() {
        if (!longChecksWanted())
            QSKIP("A long check");
        MoveAdvisor advisor;
        Random random(1);
        for (int round = 0; round < 40; ++round) {
            MatchScore score;
            playMatchGame(games::after("start"), {Level::Perfect, static_cast<Level>(round % 4)}, advisor, random,
                          score);
            QCOMPARE(score.wins, 1);
        }
    }

    void eachLevelBeatsTheOneBelow() {
        const int rounds = longChecksWanted() ? 200 : 30;
        QVERIFY(share("classic 7x6", Level::Easy, Level::Random, rounds, 100) >= 0.7);
        QVERIFY(share("classic 7x6", Level::Medium, Level::Easy, rounds, 100) >= 0.7);
        const int slowRounds = longChecksWanted() ? 200 : 8;
        QVERIFY(share("classic 7x6", Level::Strong, Level::Medium, slowRounds, 100) >= 0.7);
        QVERIFY(share("classic 7x6", Level::Perfect, Level::Strong, slowRounds, 100) >= 0.7);
    }

    void strongWinsInEveryVariant() {
        const int rounds = longChecksWanted() ? 100 : 8;
        const int effort = longChecksWanted() ? 10 : 1;
        // In a short match, one unlucky game would be more than 5%.
        const double shareFromRandom = longChecksWanted() ? 0.95 : 0.7;
        for (const char* variant : {"classic 10x7", "popout 7x6", "pop10 7x6", "five 9x6", "gravity 7x6"}) {
            QVERIFY2(share(variant, Level::Strong, Level::Random, rounds, effort) >= shareFromRandom, variant);
            QVERIFY2(share(variant, Level::Strong, Level::Easy, rounds, effort) >= 0.7, variant);
        }
    }
};

PARLOR_TEST(MoveAdvisorTest)

} // namespace parlor

#include "MoveAdvisorTest.moc"

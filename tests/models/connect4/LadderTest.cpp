#include "models/connect4/ladder/LadderProgress.h"
#include "models/connect4/search/MoveAdvisor.h"
#include "tests/models/connect4/Games.h"

namespace parlor {

class LadderTest : public QObject {
    Q_OBJECT

    using Level = Connect4Level;

    /// Ann, who starts, against a level.
    static SavedConnect4Game gameAgainst(Level level, const QString& moves) {
        Connect4Setup setup;
        setup.seats = {{{std::nullopt, "Ann"}, {level, {}}}};
        SavedConnect4Game game(setup);
        game.line = games::after(moves);
        return game;
    }

    int timesIn200(const QString& moves, int rung, int column) {
        MoveAdvisor advisor;
        Random random(1);
        const MoveHistory game = games::after(moves);
        int times = 0;
        for (int round = 0; round < 200; ++round)
            times +=
                advisor.choose(game, levelOnRung(rung), random, m_neverStop) == BoardMove::drop(column - 1) ? 1 : 0;
        return times;
    }

    const std::atomic<bool> m_neverStop = false;

private slots:
    void eachRungTakes60To80PercentFromTheOneBelow() {
        // The slow matches of the upper rungs are long checks.
        for (int rung = 2; rung < (longChecksWanted() ? topRung : 5); ++rung) {
            MoveAdvisor advisor;
            Random random(1);
            MatchScore score;
            while (score.games() < 300)
                playMatchGame(games::after("start"), {levelOnRung(rung), levelOnRung(rung - 1)}, advisor, random,
                              score);
            const double share = (score.wins + score.ties / 2.0) / score.games();
            QVERIFY2(share >= 0.6 && share <= 0.8, qPrintable(QString("rung %1: %2").arg(rung).arg(share)));
        }
    }

    void theTopRungPlaysAsPerfectDoes() {
        for (const char* moves : {"start", "4453", "226744515337"}) {
            Random one(3);
            Random other(3);
            QCOMPARE(MoveAdvisor().choose(games::after(moves), Level::Owl, one, m_neverStop),
                     MoveAdvisor().choose(games::after(moves), Level::Perfect, other, m_neverStop));
        }
    }

    void aSmallChildBeatsTheLowestRung() {
        // The child takes a win in one, looks for the rival's upright or level one half of the time, and has no plan.
        MoveAdvisor advisor;
        Random random(1);
        int wins = 0;
        for (int round = 0; round < 400; ++round) {
            const Side childsSide = round % 2 == 0 ? Side::First : Side::Second;
            MoveHistory game = games::after("start");
            while (!game.state().isOver()) {
                const SearchStyle child{.depth = 1 + random.below(2), .estimateSwing = 0, .diagonalSight = 1};
                game.playLegal(game.state().mover == childsSide
                                   ? GeneralSearch(game, child, m_neverStop).best(random).move
                                   : advisor.choose(game, Level::Mouse, random, m_neverStop));
            }
            wins += game.state().winner() == childsSide ? 1 : 0;
        }
        qInfo("The child won %d of 400 games", wins);
        QVERIFY(wins >= 240);
    }

    void mistakesAreThoseOfAPerson() {
        for (int rung = 1; rung < topRung; ++rung)
            QCOMPARE(timesIn200("171717", rung, 1), 200);
        for (int rung = 2; rung <= 4; ++rung) {
            QVERIFY(timesIn200("17171", rung, 1) > timesIn200("17171", rung - 1, 1));
            QVERIFY(timesIn200("17171", rung, 1) > timesIn200("12234334477", rung, 4));
        }
        QVERIFY(timesIn200("3347", 4, 5) < 200);
        QVERIFY(timesIn200("12234334477", 7, 4) == 200);
    }

    void everyRungPlaysEveryVariant_data() { games::addVariantRows(); }
    void everyRungPlaysEveryVariant() {
        QFETCH(QString, variant);
        MoveAdvisor advisor(1);
        Random random(1);
        const MoveHistory whole = games::randomGame(variant, random);
        for (int rung = 1; rung <= topRung; ++rung) {
            const MoveHistory game = whole.upTo(std::max(0, whole.length() - rung));
            QVERIFY(game.legalMoves().contains(advisor.choose(game, levelOnRung(rung), random, m_neverStop)));
        }
    }

    void keysAndNamesLeadBackToTheLevel() {
        const QStringList keys = levelKeys();
        QCOMPARE(keys.mid(4, 2), QStringList({"perfect", "rung1"}));
        QCOMPARE(keys.last(), "rung10");
        for (int place = 0; place < keys.size(); ++place) {
            const auto level = static_cast<Level>(place);
            QCOMPARE(levelNamed(keys[place]), level);
            QCOMPARE(levelNamed(levelName(level, classicRules(), {}) + " 2"), level);
        }
    }

    void onlyAPersonsOwnWinLeadsUp() {
        SavedConnect4Game game = gameAgainst(Level::Rabbit, "1212121");
        QCOMPARE(LadderWin::in(game)->next->nameOf(DiscColour::Yellow).name, "Penguin");
        game.helped[0] = true;
        QVERIFY(!LadderWin::in(game)->next);
        LadderProgress progress;
        progress.count(*LadderWin::in(game));
        QCOMPARE(progress.highestBeaten("Ann"), 0);
        game.setup.starter = DiscColour::Yellow;
        QVERIFY(!LadderWin::in(game));
        game.setup.seats[0].level = Level::Cat;
        QVERIFY(!LadderWin::in(game));
        QVERIFY(!LadderWin::in(gameAgainst(Level::Rabbit, "121212")));
        QVERIFY(!LadderWin::in(gameAgainst(Level::Strong, "1212121")));
        QVERIFY(!LadderWin::in(gameAgainst(Level::Owl, "1212121"))->next);
    }

    void aPersonNamedAfterAnAnimalCanMeetIt() {
        SavedConnect4Game game = gameAgainst(Level::Fox, "1212121");
        game.setup.seats[0].name = "wolf";
        const Connect4Setup next = *LadderWin::in(game)->next;
        QCOMPARE(next.check().error(), "");
        QCOMPARE(next.nameOf(DiscColour::Yellow).name, "Wolf 2");
    }

    void thePersonKeepsTheirColourAndStarts() {
        Connect4Setup setup;
        setup.seats = {{{Level::Easy, {}}, {std::nullopt, "Bob"}}};
        QCOMPARE(setupOnRung(setup, 2).starter, DiscColour::Yellow);
        QCOMPARE(setupOnRung(setup, 2).seats[0].level, Level::Frog);
        setup.seats[1].level = Level::Strong;
        QCOMPARE(setupOnRung(setup, 2, "Eve").nameOf(DiscColour::Red).name, "Eve");
    }

    void progressIsEachPersonsAndNeverFalls() {
        LadderProgress progress;
        progress.count(*LadderWin::in(gameAgainst(Level::Cat, "1212121")));
        progress.count(*LadderWin::in(gameAgainst(Level::Frog, "1212121")));
        progress = *LadderProgress::fromMap(progress.toMap());
        QCOMPARE(progress.highestBeaten("ANN"), 5);
        QCOMPARE(progress.highestBeaten("Bob"), 0);
        progress.rename("Ann", "Anna");
        QCOMPARE(progress.toMap(), QVariantMap({{"anna", 5}}));
        progress.forget("Anna");
        QVERIFY(progress.toMap().isEmpty());
        VERIFY_CONTAINS(LadderProgress::fromMap({{"ann", 11}}).error(), "no rung 11");
    }
};

PARLOR_TEST(LadderTest)

} // namespace parlor

#include "LadderTest.moc"

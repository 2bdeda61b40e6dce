#include "models/records/Records.h"

#include "models/records/RecordsModel.h"
#include "models/records/StoredState.h"
#include "tests/support/TestSupport.h"

#include <QAbstractItemModelTester>

namespace parlor {

class RecordsTest : public QObject {
    Q_OBJECT

    static GameRecord gameOf(const QString& name, Outcome outcome, const QString& variant = "classic 7x6") {
        const Outcome other = outcome == Outcome::Tie   ? outcome
                              : outcome == Outcome::Win ? Outcome::Loss
                                                        : Outcome::Win;
        return {RecordKind("connect4"), variant, {{{name}, outcome}, {{"Easy", true}, other}}, "4453"};
    }

    static Standing standingOf(Records& records, const PlayerName& player) {
        return records.standing(player, RecordKind("connect4"), "classic 7x6");
    }

private slots:
    void sumsResultsAndStreaksAcrossARestart() {
        const QTemporaryDir folder;
        using enum Outcome;
        for (const Outcome outcome : {Win, Win, Win, Tie, Loss, Win, Win})
            QVERIFY(Records(folder.path()).add(gameOf("Åsa", outcome)));
        Records records(folder.path());
        QVERIFY(records.add(gameOf("Åsa", Loss, "popout 7x6")));
        const Standing standing = standingOf(records, {"åSA"});
        QCOMPARE((QList{standing.wins, standing.losses, standing.ties}), (QList{5, 1, 1}));
        QCOMPARE((QList{standing.streak, standing.longestStreak}), (QList{2, 3}));
        QCOMPARE(records.standings(RecordKind("connect4")).size(), 4);
        QCOMPARE(records.games(RecordKind("connect4"), 2).first().variant, "popout 7x6");
        QCOMPARE(records.games(RecordKind("connect4"), 2).size(), 2);
    }

    void aPersonAndAComputerMayShareAName() {
        const QTemporaryDir folder;
        Records records(folder.path());
        QVERIFY(records.add(gameOf("Easy", Outcome::Win)));
        QCOMPARE(standingOf(records, {"Easy"}).wins, 1);
        QCOMPARE(standingOf(records, {"Easy", true}).wins, 0);
    }

    void renamingKeepsTheResults() {
        const QTemporaryDir folder;
        Records records(folder.path());
        const QString awkward = "O'Hara\"; DROP TABLE %1";
        QVERIFY(records.add(gameOf("Ada", Outcome::Win)));
        QVERIFY(records.addPerson({"Bo"}));
        VERIFY_CONTAINS(records.rename({"Ada"}, "bo").error(), "already called");
        VERIFY_CONTAINS(records.rename({"Ada"}, "  ").error(), "blank");
        VERIFY_CONTAINS(records.rename({"Easy", true}, "Al").error(), "computer");
        QVERIFY(records.rename({"Ada"}, "ADA"));
        QVERIFY(records.rename({"Ada"}, awkward));
        QCOMPARE(standingOf(records, {awkward}).wins, 1);
        QCOMPARE(standingOf(records, {"Ada"}).games, 0);
    }

    void resettingAndDeletingSpareTheOpponent() {
        const QTemporaryDir folder;
        Records records(folder.path());
        QVERIFY(records.add(gameOf("Ada", Outcome::Win)));
        QVERIFY(records.reset({"Ada"}));
        QCOMPARE(standingOf(records, {"Ada"}).games, 0);
        QCOMPARE(standingOf(records, {"Easy", true}).losses, 1);
        QCOMPARE(records.games(RecordKind("connect4"), 9).first().results.first().player.name, "");
        QCOMPARE(records.players().size(), 2);
        QVERIFY(records.remove({"Easy", true}));
        QCOMPARE(records.players(), QList<PlayerName>{{"Ada"}});
        QVERIFY(records.games(RecordKind("connect4"), 9).isEmpty());
    }

    void aPlayersGamesAreFoundBehindThoseOfOthers() {
        const QTemporaryDir folder;
        Records records(folder.path());
        for (const Outcome outcome : {Outcome::Win, Outcome::Tie, Outcome::Win})
            QVERIFY(records.add(gameOf("Ada", outcome)));
        for (int game = 0; game < 3; ++game)
            QVERIFY(records.add(gameOf("Bo", Outcome::Loss)));
        const QList<GameRecord> games = records.gamesOf({"ADA"}, RecordKind("connect4"), 2);
        QCOMPARE(games.size(), 2);
        QCOMPARE(games.last().results.first().outcome, Outcome::Tie);
        const Standing duels = records.against({"Ada"}, {"Easy", true}, RecordKind("connect4"));
        QCOMPARE((QList{duels.games, duels.wins, duels.losses, duels.ties}), (QList{3, 2, 0, 1}));
        QCOMPARE(records.against({"Ada"}, {"Bo"}, RecordKind("connect4")).games, 0);
    }

    void aScoreThatWasHelpedOrLostIsNoBest() {
        const QTemporaryDir folder;
        Records records(folder.path());
        const auto after = [&records](Outcome outcome, double score, bool helped) {
            records.add({RecordKind("questions"), {}, {{{"Ada"}, outcome, score}}, {}, helped});
            const Standing standing = records.standing({"Ada"}, RecordKind("questions"), {});
            return QPointF(standing.lowestUnaided.value_or(-1), standing.highestUnaided.value_or(-1));
        };
        QCOMPARE(after(Outcome::Loss, 1, false), QPointF(-1, -1));
        QCOMPARE(after(Outcome::Win, 9, false), QPointF(9, 9));
        QCOMPARE(after(Outcome::Win, 2, true), QPointF(9, 9));
        QCOMPARE(after(Outcome::Win, 12, false), QPointF(9, 12));
        QCOMPARE(after(Outcome::Win, 7, false), QPointF(7, 12));
    }

    void aStateFollowsItsOwnerAndGoesWithThem() {
        const QTemporaryDir folder;
        Records records(folder.path());
        const auto stateOf = [&records](const QString& name) { return StoredJson(records, "game", {name}).load(); };
        StoredJson adas(records, "game", {"Ada"});
        adas.save({{"turn", 1}}, Progress::UnderWay);
        StoredJson(records, "game").save({{"turn", 9}}, Progress::AtRest);
        QVERIFY(records.rename({"Ada"}, "Eve"));
        QCOMPARE(stateOf("EVE"), "{\"turn\":1}");
        adas.save({{"turn", 2}}, Progress::UnderWay);
        QCOMPARE(stateOf("Ada") + stateOf("Eve"), "{\"turn\":2}");
        QVERIFY(records.remove({"Eve"}));
        adas.save({{"turn", 3}}, Progress::UnderWay);
        QCOMPARE(stateOf("Eve") + stateOf({}), "{\"turn\":9}");
    }

    void repliesAddUpUntilForgotten() {
        const QTemporaryDir folder;
        Records records(folder.path());
        records.remember({{"cat", "Is it soft?", 1, 0}});
        records.remember({{"cat", "Is it soft?", 0.5, 1}});
        const RememberedReply reply = records.rememberedReplies().value(0);
        QCOMPARE((QList{reply.yes, reply.no}), (QList{1.5, 1.0}));
        QVERIFY(records.forgetReplies());
        QVERIFY(records.rememberedReplies().isEmpty());
    }

    void theModelShowsStandings() {
        const QTemporaryDir folder;
        Records records(folder.path());
        RecordsModel<Standing> model([&] { return records.standings(RecordKind("guess")); },
                                     {{"Range", &Standing::variant}, {"Fewest", &Standing::lowestScore, 1}});
        const QAbstractItemModelTester tester(&model);
        for (const double guesses : {2000, 1500, 1700})
            QVERIFY(records.add({RecordKind("guess"), "1 100", {{{"Ada"}, Outcome::Unranked, guesses}}, {}}));
        model.refresh();
        QCOMPARE(model.rowCount(), 1);
        QCOMPARE(model.index(0, 1).data(), "1,500.0");
    }
};

PARLOR_TEST(RecordsTest)

} // namespace parlor

#include "RecordsTest.moc"

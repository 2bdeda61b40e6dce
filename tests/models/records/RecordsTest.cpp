#include "models/records/Records.h"

#include "models/records/RecordsModel.h"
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
        QVERIFY(records.addPerson("Bo"));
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

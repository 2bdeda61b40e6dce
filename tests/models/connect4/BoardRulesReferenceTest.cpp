#include "tests/models/connect4/Games.h"

namespace parlor {

class BoardRulesReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void knownGamesEndAsTheyShould() {
        QCOMPARE(games::resultWord(games::after("211131416572345677654327654322345677654321")), "second");
        QCOMPARE(games::resultWord(games::after("1212212134344343", "classic 4x4")), "draw");
        QCOMPARE(games::resultWord(games::after("1234123421432143=", "popout 4x4")), "draw");
        QCOMPARE(games::resultWord(games::after("11335577r", "gravity 7x6")), "first");
        QCOMPARE(games::resultWord(games::after("2323232", "five 9x6")), "unfinished");
    }

    void knownCountsOfSequencesAgree() {
        QCOMPARE(games::after("start").countSequences(7), 823'536U);
        // Seven drops or, after the first move, two turns.
        QCOMPARE(games::after("start", "gravity 7x6").countSequences(2), 7U * 9);
        // The first player may also pop at the third move.
        QCOMPARE(games::after("start", "popout 7x6").countSequences(3), 7U * 7 * 8);
    }

    void everyGameEndsAsListed() {
        REQUIRE_REFERENCE_DATA();
        const QList<QStringList> rows = referenceRows("connect4/games.tsv");
        QVERIFY(!rows.isEmpty());
        for (const QStringList& row : rows) {
            const Result<MoveHistory> game = games::parse(row[2], row[0] + ' ' + row[1]);
            QCOMPARE(row[2] + ' ' + (game ? games::resultWord(*game) : game.error()), row[2] + ' ' + row[3]);
        }
    }

    void everyCountOfSequencesAgrees() {
        REQUIRE_REFERENCE_DATA();
        const QList<QStringList> rows = referenceRows("connect4/perft.tsv");
        QVERIFY(!rows.isEmpty());
        for (const QStringList& row : rows) {
            const std::uint64_t count = games::after(row[2], row[0] + ' ' + row[1]).countSequences(row[3].toInt());
            QCOMPARE(row[2] + ' ' + QString::number(count), row[2] + ' ' + row[4]);
        }
    }
};

PARLOR_TEST(BoardRulesReferenceTest)

} // namespace parlor

#include "BoardRulesReferenceTest.moc"

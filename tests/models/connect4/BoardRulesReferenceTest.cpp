#include "tests/models/connect4/Games.h"

namespace parlor {

class BoardRulesReferenceTest : public QObject {
    Q_OBJECT

private slots:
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

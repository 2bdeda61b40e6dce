#include "tests/app/cli/RunCli.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class Connect4CoachTest : public QObject {
    Q_OBJECT

    static CliRun run(const QString& words, const QByteArray& input = {}) {
        return runCli(("connect4 " + words).split(' '), input);
    }

private slots:
    void reviewListsEachGamesMistakes() {
        const CliRun review = run("review", "start\n\n1\n48\n44\n4455667\n");
        QCOMPARE(review.out, "start\n1 1:lost-win\n44\n4455667 3:lost-win 4:allowed-fork\n");
        VERIFY_CONTAINS(review.err, "input:4: Move 2");
        QCOMPARE(review.exitCode, 1);
    }

    void puzzlesDifferAndASeedRepeatsThem() {
        const CliRun made = run("puzzle --moves 3 --count 20 --seed 5");
        QCOMPARE(made.out, run("puzzle --moves 3 --count 20 --seed 5").out);
        QStringList lines = made.out.split('\n', Qt::SkipEmptyParts);
        lines.removeDuplicates();
        QCOMPARE(lines.size(), 20);
        const QString moves = lines.first().section(' ', 0, 0);
        const QStringList scores = run("solve --columns", moves.toUtf8()).out.trimmed().split(' ');
        QCOMPARE(scores[lines.first().section(' ', 1).toInt()].toInt(), (43 - (moves.size() + 4)) / 2);
    }

    void whatCannotBeMadeIsRefused() {
        QCOMPARE(run("puzzle --moves 0").exitCode, 2);
        QCOMPARE(run("puzzle").exitCode, 2);
        QCOMPARE(run("review --size 20x20").exitCode, 2);
        const CliRun none = run("puzzle --moves 7 --size 4x4");
        VERIFY_CONTAINS(none.err, "Only 0 of 1");
        QCOMPARE(none.exitCode, 1);
    }
};

PARLOR_TEST(Connect4CoachTest)

} // namespace parlor

#include "Connect4CoachTest.moc"

#include "tests/app/cli/RunCli.h"
#include "tests/support/TestSupport.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStringEncoder>

namespace parlor {

class PokerCommandsTest : public QObject {
    Q_OBJECT

    static CliRun poker(const QString& words, const QByteArray& input = {}, const QString& folder = {}) {
        return runCli(QStringList("poker") + words.split(' '), input, folder);
    }

private slots:
    void theClassicReportCountsStraightFlushesAsFlushes() {
        QCOMPARE(poker("stats --exact").out, "\n2,598,960 hands dealt\n\n"
                                             "P(Pair)            = 42.257%\n"
                                             "P(Two Pair)        =  4.754%\n"
                                             "P(Three of a Kind) =  2.113%\n"
                                             "P(Straight)        =  0.392%\n"
                                             "P(Flush)           =  0.198%\n"
                                             "P(Full House)      =  0.144%\n"
                                             "P(Four of a Kind)  =  0.024%\n");
        QVERIFY(poker("stats").out.startsWith("\n50,000 hands dealt\n\n"));
    }

    void csvAndJsonGiveTenCategories() {
        const QStringList rows = poker("stats --exact --cards 7 --format csv").out.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 11);
        QCOMPARE(rows.front(), "category,count,share,exact");
        QVERIFY2(rows.back().startsWith("royal-flush,4324,0.0000323206205"), qPrintable(rows.back()));

        const CliRun run = poker("stats --hands 1e3 --seed 18446744073709551615 --format json");
        const QJsonObject report = QJsonDocument::fromJson(run.out.toUtf8()).object();
        QCOMPARE(report["seed"].toString(), "18446744073709551615");
        QCOMPARE(report["hands"].toInt(), 1000);
        QCOMPARE(report["categories"].toArray().size(), 10);
    }

    void threadsAndALogDoNotChangeTheReport() {
        const QTemporaryDir folder;
        const QString many = "stats --hands 4000000 --seed 5 --format csv --threads ";
        QCOMPARE(poker(many + '1').out, poker(many + '3').out);

        const QString few = "stats --hands 3000 --seed 5 --format csv";
        const QString report = poker(few).out;
        QCOMPARE(poker(few + " --log log.txt", {}, folder.path()).out, report);
        const QStringList log = QString::fromUtf8(readFile(folder.filePath("log.txt"))).split('\n', Qt::SkipEmptyParts);
        const QRegularExpression line(
            "^(.[♣♦♥♠] ){4}.[♣♦♥♠](   (Pair|2 Pairs|[34] of a Kind|Straight|Flush|Full House))?$");
        QCOMPARE(log.filter(line).size(), 3000);
        const QStringList ranks = poker("rank log.txt", {}, folder.path()).out.split('\n');
        VERIFY_CONTAINS(report, QString("\ntwo-pair,%1,").arg(ranks.count("two-pair")));
        QCOMPARE(log.filter("2 Pairs").size(), ranks.count("two-pair"));
    }

    void rankAnswersGoodLinesAndNamesBadOnes() {
        const CliRun run = poker("rank", "as,ks,qs,js,10s\nAS KS\n7C5D4H8S4D7H8C\nAS AS 2C 3C 4C\nAS 2D 3C 4H 5X\n");
        QCOMPARE(run.out, "royal-flush\ntwo-pair\n");
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.err, "input:2: A hand has 5 to 7 cards, not 2.");
        VERIFY_CONTAINS(run.err, "input:4: AS is there twice");
        VERIFY_CONTAINS(run.err, "input:5: \"5X\" is not a card");
    }

    void aPipeMayBringAnyMarkedEncoding() {
        using enum QStringConverter::Encoding;
        for (const auto encoding : {Utf8, Utf16LE, Utf16BE, Utf32LE, Utf32BE}) {
            QStringEncoder encoder(encoding, QStringEncoder::Flag::WriteBom);
            QCOMPARE(poker("rank", encoder.encode(QString("A♠ K♠ Q♠ J♠ T♠\r\n2C 2D 5H 7S 9S"))).out,
                     "royal-flush\npair\n");
        }
        QCOMPARE(poker("rank", QByteArray("\0AS KS QS JS TS\n", 16)).exitCode, 1);
    }

    void compareTakesTenCardsOrTwoSides() {
        const CliRun run = poker("compare", "AS 2D 3C 4H 5S 2S 3D 4C 5H 6S\n"
                                            "TD JS 6C QC AD 6S AC vs 3S 3D 6C QC AD 6S AC\n"
                                            "AS AD 3C 4H 5S VS. KS KD 3C 4H 5S 9D\n"
                                            "AS AD 3C 4H 5S\n");
        QCOMPARE(run.out, "2\ntie\n1\n");
        VERIFY_CONTAINS(run.err, "input:4: This is one hand.");
    }

    void groupsAreNeverRunTogetherAndCutAgain() {
        const CliRun compared = poker("compare", "9C 9D 4S 4H JC QS | QH 2D 5C 8H\n9c 9d | Qs Qh | 4s 4h 9h 2d 5c\n");
        QCOMPARE(compared.out, "1\n");
        VERIFY_CONTAINS(compared.err, "input:1: This line has groups of 6 and 4 cards");
        const CliRun ranked = poker("rank", "Ah Kh | Qh Jh | Th 2c 3d\nAh Kh | Qh Jh Th 2c 3d\n");
        QCOMPARE(ranked.out, "royal-flush\n");
        VERIFY_CONTAINS(ranked.err, "input:1: ");
    }

    void otherDecksAreCountedDealtAndLogged() {
        VERIFY_CONTAINS(poker("stats --exact --deck joker --format csv").out, "\nfive-of-a-kind,13,");
        VERIFY_CONTAINS(poker("stats --exact --known AhKhQhJh --dead 2h --format csv").out, "\nflush,7,");
        VERIFY_CONTAINS(poker("stats --deck deuces-wild --known 2c2d2h2s").out, "P(Five of a Kind)  = 100.000%");
        const QTemporaryDir folder;
        const QString deal = "stats --hands 3000 --seed 5 --deck two-jokers --known AS";
        QCOMPARE(poker(deal + " --log log.txt", {}, folder.path()).out, poker(deal).out);
        QCOMPARE(readFile(folder.filePath("log.txt")).count("A♠"), 3000);
        VERIFY_CONTAINS(readFile(folder.filePath("log.txt")), " Joker   ");
    }

    void runsStandBesideTheBinomial() {
        const CliRun run = poker("runs --category straight-flush --known 2h3h4h5h --hands 2 --runs 576 --seed 1");
        const QStringList rows = run.out.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 4);
        QCOMPARE(rows[0], "count,runs,expected");
        int runs = 0;
        for (int count = 0; count <= 2; ++count) {
            QCOMPARE(rows[count + 1].section(',', 2).toDouble(), (std::array{529.0, 46.0, 1.0}[count]));
            runs += rows[count + 1].section(',', 1, 1).toInt();
        }
        QCOMPARE(runs, 576);
    }

    void aTallyIsAddedUpAndJudged() {
        const CliRun run = poker("tally -", "Group;High card;Pair;Two pair\nA;26;20;4\nB;24;22;4\n");
        QVERIFY2(run.out.startsWith("category,count,share,exact\nhigh-card,50,0.5,0.5011"), qPrintable(run.err));
        VERIFY_CONTAINS(run.err, "The deal looks fair");
        QCOMPARE(run.exitCode, 0);
        const QTemporaryDir folder;
        writeFile(folder.filePath("t.csv"), "pair,3\nflush,-1\n");
        const CliRun bad = poker("tally t.csv", {}, folder.path());
        VERIFY_CONTAINS(bad.err, "t.csv: Line 2, column B: \"-1\" is negative");
        QCOMPARE(bad.exitCode, 1);
    }

    void drawListsEveryHoldBestFirst() {
        const CliRun run = runCli({"poker", "draw", "TS JS 3S QS KS"});
        const QStringList rows = run.out.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 33);
        QCOMPARE(rows[0], "hold,draws,expected,high-card,pair,two-pair,three-of-a-kind,straight,flush,full-house,"
                          "four-of-a-kind,straight-flush,royal-flush");
        QCOMPARE(rows[1], "TS JS QS KS,47,19.553191489,21,12,0,0,6,6,0,0,1,1");
        VERIFY_CONTAINS(run.out, "\n,1533939,");
        QCOMPARE(poker("draw ts js 3s qs ks").out, run.out);
        VERIFY_CONTAINS(poker("draw tsjs3sqsks --paytable 8/5").out, "\nTS JS 3S QS KS,1,5.0");
    }

    void paybackFollowsThePayTable() { QCOMPARE(poker("payback --paytable 8/5").out, "97.298434%\n"); }

    void paybackKnowsOtherGamesAndPays() {
        QCOMPARE(poker("payback --game joker-poker").out, "100.646297%\n");
        QCOMPARE(poker("payback --pays full-house=8,flush=5").out, "97.298434%\n");
    }

    void drawInAGameCountsItsPayingHands() {
        const QStringList rows = poker("draw AS joker KS QS 3D --game joker-poker --pays flush=6").out.split('\n');
        QCOMPARE(rows.value(0),
                 "hold,draws,expected,natural-royal-flush,five-of-a-kind,wild-royal-flush,straight-flush,"
                 "four-of-a-kind,full-house,flush,straight,three-of-a-kind,two-pair,kings-or-better,nothing");
        // Two royals, eight flushes, six straights, nine threes of a kind, and else a pair of aces.
        QCOMPARE(rows.value(1), "AS Joker KS QS,48,6.395833333,0,0,2,0,0,0,8,6,9,0,23,0");
    }

    void onlyThePayTableOptionPaysAHandByItsOwnLine() {
        VERIFY_CONTAINS(poker("draw 9S 9H 9D 4C 4D --paytable 1/6").out, "\n9S 9H 9D 4C 4D,1,1.0");
        VERIFY_CONTAINS(poker("draw 9S 9H 9D 4C 4D --pays full-house=1").out, "\n9S 9H 9D 4C 4D,1,3.0");
    }

    void refusalsNameTheirCause_data() {
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("cause");
        QTest::newRow("stats --hands 0") << 2 << "from 1 to 1,000,000,000,000";
        QTest::newRow("stats --hands 1000000000001") << 2 << "from 1 to 1,000,000,000,000";
        QTest::newRow("stats --cards 6") << 2 << "one of 5, 7";
        QTest::newRow("stats --exact --log log.txt") << 2 << "takes no --log";
        QTest::newRow("stats --hands 1e12 --log log.txt") << 1 << "the log would take about 28.8 TB";
        QTest::newRow("stats --log missing/log.txt") << 1 << "Cannot save";
        QTest::newRow("stats --known AS --dead as") << 1 << "AS cannot be both";
        QTest::newRow("stats --deck joker --cards 7") << 2 << "hands of 5 cards";
        QTest::newRow("runs --runs 5 --category five-of-a-kind") << 2 << "not \"five-of-a-kind\"";
        QTest::newRow("runs --runs 5 --hands 1e12 --category pair") << 2 << "--runs must be";
        QTest::newRow("draw AS AS 2C 3C 4C") << 1 << "AS is there twice";
        QTest::newRow("draw AS 2C") << 1 << "five cards, not 2";
        QTest::newRow("draw AS 2C 3C 4C 1C") << 1 << "\"1C\" is not a card";
        QTest::newRow("draw AS Joker 2C 3C 4C") << 1 << "played without a joker";
        QTest::newRow("draw AS Joker Joker 3C 4C --game joker-poker") << 1 << "Joker is there twice";
        QTest::newRow("payback --game keno") << 2 << "one of jacks-or-better";
        QTest::newRow("payback --pays four-aces=80") << 2 << "no paying hand of Jacks or Better";
        QTest::newRow("payback --paytable 9") << 2 << "is not a pay table";
    }

    void refusalsNameTheirCause() {
        QFETCH(int, exitCode);
        QFETCH(QString, cause);
        const QTemporaryDir folder;
        const CliRun run = poker(QTest::currentDataTag(), {}, folder.path());
        QCOMPARE(run.exitCode, exitCode);
        QCOMPARE(run.out, "");
        VERIFY_CONTAINS(run.err, cause);
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};

PARLOR_TEST(PokerCommandsTest)

} // namespace parlor

#include "PokerCommandsTest.moc"

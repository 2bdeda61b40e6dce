#include "models/poker/engine/EveryHand.h"
#include "models/poker/lab/tally/ClassTallies.h"
#include "models/poker/lab/tally/TallyReader.h"
#include "tests/support/TestSupport.h"

#include <QAbstractItemModelTester>
#include <QBuffer>
#include <QStringEncoder>

namespace parlor {

class TallyTest : public QObject {
    Q_OBJECT

    /// Each group's high cards, pairs and flushes.
    static QString read(QByteArray bytes) {
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        const Result<QList<Tally>> groups = TallyReader::read(buffer, exactCounts(5));
        if (!groups)
            return groups.error();
        QStringList found;
        for (const auto& [group, counts] : *groups) {
            using enum HandCategory;
            found.append(QString("%1 %2 %3").arg(counts[HighCard]).arg(counts[Pair]).arg(counts[Flush]));
        }
        return found.join(", ");
    }

private slots:
    void init() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates)); }

    void aTallyReadsAlikeHoweverItWasSaved() {
        const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)
                                     .encode(QString("\tHigh card\tPair\tFlush\r\nÄ\t1200\t40\t1\r\nB\t5\t4\t\r\n"));
        for (const QByteArray& table : QByteArrayList{
                 "group,high-card,pair,flush\nA,1200,40,1\nB,5,4,0\n",
                 "category,A,B\nhigh-card,1200,5\npair,40,4\nflush,1,0", "high-card,1200,5\npair,40,4\nflush,1,0",
                 "FLUSH,One Pair,Nothing\n1,40,1200\n0,4,5",
                 ("\xEF\xBB\xBFOur class;;\r\n\r\nHand;1;2;Total\r\n"
                  "High card;1.200;5,0;1.205\r\nPair;40;4;44\r\nFlush;1;-;1\r\nTotal;1.241;9;1.250\r\n"),
                 ("Class 7b,3 March\n,,\n,Group,High card,Pair,Flush,Sum\n"
                  ",1,\"1,200\",40.0,1,1241\n,2,5,4,,9\n,Total,\"1,205\",44,1,1250\nCounted on Monday\n"),
                 ",A,B,Expected\nHigh card,1 200,5,626.5\nPair,40,4,528.2\nFlush,1,0,2.5\n,1241,9\n",
                 "team,high-card,pair,flush\nA,1200,40,1\nB,5,4,0\n,1205,44,1\n",
                 "A,B,category\n1200,5,high-card\n40,4,pair\n1,0,flush",
                 "No.,Hand,A,B,Remarks\n1.,High card,１２００,5,checked\n2.,Pair,40,4,2\n3.,Flush,1,0,", utf16})
            QVERIFY2(read(table) == "1200 40 1, 5 4 0", qPrintable(table + ": " + read(table)));
        QCOMPARE(read("category,count,share,exact\nhigh-card,3,0.75,0.5\npair,1,0.25,0.4\n"), "3 1 0");
        QCOMPARE(read("B,hand,A\n5,high card,9\n4,pair,7\n0,flush,1"), "9 7 1, 5 4 0");
        QCOMPARE(read("Hand,Total,Hands,Share\nHigh card,3,3,75%\nPair,1,1,25%\nTotal,4,4,100%"), "3 1 0");
        QCOMPARE(read("group,pair\nA,3\nB,4\n"), "0 3 0, 0 4 0");
        QCOMPARE(read("hand,A,B\npair,3,4\n"), "0 3 0, 0 4 0");
    }

    void badInputIsNamed() {
        VERIFY_CONTAINS(read("hand,A\npair,-3\nflush,1"), "Line 2, column B: \"-3\" is negative");
        VERIFY_CONTAINS(read("group,pair,flush\nA,3,1.5"), "Line 2, column C: \"1.5\" is not a whole number");
        VERIFY_CONTAINS(read("hand,A\npair,1.200\nflush,1"), "may be a fraction or thousands");
        VERIFY_CONTAINS(read("hand,A\npair,many\nflush,1"), "\"many\" is not a number");
        VERIFY_CONTAINS(read("hand,A\npair,1e13\nflush,1"), "more than the limit");
        for (const char* table : {"hand,A\npair,3\nflsh,1\nstraight,1", "flsh,1\npair,3\nstraight,1",
                                  "group,flsh,pair,straight\nA,1,3,1", "group,pair,straight,flsh\nA,1,3,1"})
            VERIFY_CONTAINS(read(table), "\"flsh\" is not a kind of hand");
        VERIFY_CONTAINS(read("pair,3\nflush,1\nPair,2"), "\"Pair\" is there twice");
        VERIFY_CONTAINS(read("pair,3\nflush,1\n,2"), "no kind of hand beside it");
        VERIFY_CONTAINS(read("pair,3\nfive of a kind,1"), "cannot be dealt from this deck");
        VERIFY_CONTAINS(read("1,2\n3,4"), "names no kind of hand");
        VERIFY_CONTAINS(read("pair,flush\n"), "holds no counts");
    }

    void whatIsTypedIsKeptEvenIfItIsWrong() {
        ClassTallies sheet;
        const QAbstractItemModelTester tester(&sheet);
        QVERIFY(sheet.setData(sheet.index(0, ClassTallies::FirstGroup), "1,200", Qt::EditRole));
        QVERIFY(sheet.setData(sheet.index(1, ClassTallies::FirstGroup + 2), "2.5", Qt::EditRole));
        QCOMPARE(sheet.columnCount(), ClassTallies::FirstGroup + 4);
        QCOMPARE(sheet.total().hands(), 1200);
        VERIFY_CONTAINS(sheet.firstFault(), "Group 3, Pair: \"2.5\" is not a whole number");

        ClassTallies restored;
        restored.setSheet(*TallySheet::fromMap(sheet.sheet().toMap()));
        QCOMPARE(restored.index(1, ClassTallies::FirstGroup + 2).data(), "2.5");
        QCOMPARE(restored.index(ClassTallies::VerdictRow, ClassTallies::Total).data(), "not fair");
    }

    void pastedTablesAreAddedOnceAndSavedAsText() {
        ClassTallies sheet;
        const QAbstractItemModelTester tester(&sheet);
        QVERIFY(sheet.paste("50\t48\r\n40\t44\r\n", sheet.index(0, ClassTallies::FirstGroup)));
        QVERIFY(sheet.paste("5 4 0 0 0 1", sheet.index(0, ClassTallies::FirstGroup + 2)));
        for (int time = 0; time < 2; ++time)
            QVERIFY(sheet.paste("\tPair\tFlush\n=1+1\t7\t2\n", {}));
        VERIFY_CONTAINS(sheet.paste("1\n2\n", sheet.index(9, ClassTallies::FirstGroup)).error(), "do not fit");
        VERIFY_CONTAINS(sheet.csv(), "'=1+1");
        QCOMPARE(read(sheet.csv()), "50 40 0, 48 44 0, 5 4 1, 0 7 2");
        sheet.removeGroup(ClassTallies::FirstGroup);
        QCOMPARE(sheet.total().hands(), 111);
    }
};

PARLOR_TEST(TallyTest)

} // namespace parlor

#include "TallyTest.moc"

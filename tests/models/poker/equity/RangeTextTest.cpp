#include "models/poker/equity/RangeText.h"

#include "models/common/Random.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class RangeTextTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data() {
        QTest::addColumn<int>("hands");
        QTest::addColumn<QString>("written");
        QTest::newRow("AhKh") << 1 << "AhKh";
        QTest::newRow("kH  aH") << 1 << "AhKh";
        QTest::newRow("10♥9♥") << 1 << "Th9h";
        QTest::newRow("QQ") << 6 << "QQ";
        QTest::newRow("aks") << 4 << "AKs";
        QTest::newRow("KAo") << 12 << "AKo";
        QTest::newRow("AK") << 16 << "AK";
        QTest::newRow("QQ+") << 18 << "QQ+";
        QTest::newRow("1010 +") << 30 << "TT+";
        QTest::newRow("AJo+") << 36 << "AJo+";
        QTest::newRow("K10+") << 48 << "KT+";
        QTest::newRow("22-55,AK") << 40 << "22-55,AK";
        QTest::newRow("55 – 22") << 24 << "22-55";
        QTest::newRow("A5s-A2s") << 16 << "A2s-A5s";
        QTest::newRow("T9s-65s") << 20 << "T9s,98s,87s,76s,65s";
        QTest::newRow("64o-86o") << 36 << "86o,75o,64o";
        QTest::newRow("AK,AKs,AhKh,") << 16 << "AK";
        QTest::newRow("QQ＋，AKs") << 22 << "QQ+,AKs";
        QTest::newRow("Random,AA") << 1326 << "random";
    }

    void reads() {
        const Result<HandRange> range = RangeText::read(QString::fromUtf8(QTest::currentDataTag()));
        QVERIFY2(range, qPrintable(range.error()));
        QTEST(range->size(), "hands");
        QTEST(RangeText::write(*range), "written");
    }

    void aPlusKeepsEverySuit() { QVERIFY(RangeText::read("AJo+")->contains({Card("Ah"), Card("Qs")})); }

    void aRefusalNamesThePart() {
        for (const QString& part :
             QStringList{"A",      "AX",    "QQs",   "AKx",   "AK++",  "AhKh+",   "AhAh",    "Ah",
                         "AhKhQh", "22-",   "-22",   "22-AK", "AA-AK", "A2s-A5o", "A2s-K5s", "22-55-77",
                         "22+-55", "AA KK", "AA;KK", "15%",   "11",    "randoms", "%2"})
            VERIFY_CONTAINS(RangeText::read("JJ, " + part + " ,AK").error(), '"' + part + '"');
        for (const QString& empty : QStringList{"", " ", ",,"})
            VERIFY_CONTAINS(RangeText::read(empty).error(), "no hand");
    }

    void anyRangeIsReadAsItWasWritten() {
        Random random(1);
        const std::vector<HoleCards> hands = HandRange::everyHand().hands();
        for (int round = 0; round < 60; ++round) {
            HandRange range;
            const double density = random.fraction();
            for (int kind = 0; kind < HandKind::count; ++kind)
                range.set(HandKind::fromIndex(kind), random.chance(density));
            for (int extra = 0; extra <= round % 5; ++extra)
                range.add(random.pick(hands));
            QVERIFY2(*RangeText::read(RangeText::write(range)) == range, qPrintable(RangeText::write(range)));
        }
    }
};

PARLOR_TEST(RangeTextTest)

} // namespace parlor

#include "RangeTextTest.moc"

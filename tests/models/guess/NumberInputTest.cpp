#include "models/guess/NumberInput.h"

#include "tests/support/TestSupport.h"

namespace parlor {

class NumberInputTest : public QObject {
    Q_OBJECT

private slots:
    void readsARange_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("range");
        for (const char* text : {"1\n1000",
                                 "1 1000",
                                 "1,1000",
                                 "1, 1000",
                                 "1;1000",
                                 "1\t1000",
                                 "1-1000",
                                 "1 - 1000",
                                 "1..1000",
                                 "1 to 1000",
                                 "1 TO 1000",
                                 "1 bis 1000",
                                 "1 a 1000",
                                 "1 à 1000",
                                 "1到1000",
                                 "1～1000",
                                 "1 – 1000",
                                 "\n\n1\r\n\r\n1000\r\n",
                                 "1\r1000",
                                 "Range 2 of 3\n1\n1000",
                                 "low,high\n\"1\",\"1000\"\n",
                                 "1000 1",
                                 "1\n1,000",
                                 "+1 1000",
                                 "１…１０００",
                                 "1,\n1000,\n",
                                 "1\u00a01000"})
            QTest::newRow(text) << text << "1 1000";
        QTest::newRow("negative ends") << "-5--1" << "-5 -1";
        QTest::newRow("a sign after a space") << "1 -5" << "-5 1";
        QTest::newRow("a typeset minus") << "−5 to −1" << "-5 -1";
        QTest::newRow("a comma between") << "1,100" << "1 100";
        QTest::newRow("one number twice") << "7 7" << "7 7";
        QTest::newRow("all 64 bits") << "9223372036854775807 -9223372036854775808"
                                     << "-9223372036854775808 9223372036854775807";
    }

    void readsARange() {
        QFETCH(QString, text);
        const Result<NumberRange> read = getRange(text);
        QVERIFY2(read, qPrintable(read.error()));
        QTEST(rangeKey(*read), "range");
    }

    void namesWhyItIsNoRange_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << "" << "no numbers";
        QTest::newRow("a title alone") << "Range 1 100" << "\"Range\" is not a whole number";
        QTest::newRow("one") << "100" << "only one number";
        QTest::newRow("three") << "1 2 3" << "3 numbers";
        QTest::newRow("three, or two") << "10,20,300" << "3 numbers";
        QTest::newRow("fraction") << "1\n2.5" << "Line 2: \"2.5\" is a fraction";
        QTest::newRow("one or two") << "1,000" << "one number or two";
        QTest::newRow("a word below") << "1\nten" << "Line 2: \"ten\" is not a whole number";
        QTest::newRow("a loose sign") << "- 5 10" << "\"-\" is not a whole number";
        QTest::newRow("past 64 bits") << "1 9223372036854775808" << "too large";
    }

    void namesWhyItIsNoRange() {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(getRange(text).error(), cause);
    }

    void readsAFileWithAByteOrderMark() {
        const QTemporaryDir folder;
        QCOMPARE(rangeKey(*getRangeFromFile(writeFile(folder.filePath("a.txt"), "\xef\xbb\xbf"
                                                                                "1\r\n50"))),
                 "1 50");
        VERIFY_CONTAINS(getRangeFromFile(writeFile(folder.filePath("b.txt"), "1")).error(), "b.txt: There is only one");
    }

    void aGuessIsAWholeNumberInTheRange() {
        QCOMPARE(*getGuess(" 1,000 ", {1, 1000}), 1000);
        QCOMPARE(*getGuess("４２", {1, 1000}), 42);
        QCOMPARE(*getGuess("-3", {-5, 5}), -3);
        for (const char* typed : {"", "0", "1001", "2.5", "ten", "99999999999999999999"})
            VERIFY_CONTAINS(getGuess(typed, {1, 1000}).error(), "from 1 to 1000");
    }
};

PARLOR_TEST(NumberInputTest)

} // namespace parlor

#include "NumberInputTest.moc"

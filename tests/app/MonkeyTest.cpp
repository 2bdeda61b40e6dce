#include "tests/app/Monkey.h"

#include "tests/support/FullDisk.h"
#include "tests/support/TestSupport.h"

#include <QApplication>
#include <QRegularExpression>

namespace parlor {

/// Most of what this finds, the sanitizers report.
class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void randomInputBreaksNothing_data() {
        QTest::addColumn<int>("seed");
        // Several short runs, since Qt Test allows each one five minutes.
        for (int seed = 1; seed <= (longChecksWanted() ? 40 : 1); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void randomInputBreaksNothing() {
        QFETCH(int, seed);
        // Both come from the offscreen platform, whose font macOS lacks.
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support|Populating font family aliases)"));
        QApplication::setQuitOnLastWindowClosed(false);
        // It may ask for the log of a billion hands.
        const FullDisk disk(20'000'000);
        Monkey monkey(seed);
        monkey.run(2'500);
        QVERIFY2(monkey.pagesSeen().size() >= monkey.pageCount() - 2, "Only the betting pages can be hidden");
    }
};

PARLOR_TEST(MonkeyTest)

} // namespace parlor

#include "MonkeyTest.moc"

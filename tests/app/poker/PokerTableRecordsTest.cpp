#include "tests/app/poker/PokerTableWindow.h"

#include <QTabBar>
#include <QTableView>
#include <QTextBrowser>

namespace parlor {

class PokerTableRecordsTest : public QObject {
    Q_OBJECT

    static QStringList shownTabs(const TestWindow& app) {
        QStringList titles;
        const auto* tabs = app.shown<QTabBar>("recordTabs");
        for (int tab = 0; tab < tabs->count(); ++tab)
            titles.append(tabs->isTabVisible(tab) ? tabs->tabText(tab) : QString());
        return titles;
    }

    static void openTab(TestWindow& app) {
        app.window().showPage("records");
        app.shown<QTabBar>("recordTabs")->setCurrentIndex(static_cast<int>(shownTabs(app).indexOf("Poker")));
        app.settle();
    }

private slots:
    void pastHandsAreChartedReadAndExported() {
        PokerTableWindow app({.level = DrawOpponent::Easy, .stacks = {500, 500}, .seed = 7});
        openTab(app);
        QVERIFY(app.shown("pastHandsEmpty") && !app.shown("chipsChart"));
        app.window().showPage("table");
        app.press(Qt::Key_F);
        app.press(Qt::Key_Return);
        app.callToTheEnd();
        const int stack = app.text("seat0").section(" · ", 1, 1).toInt();

        openTab(app);
        QVERIFY(app.shown("chipsChart"));
        const QAbstractItemModel* hands = app.shown<QTableView>("pastHands")->model();
        QCOMPARE(hands->rowCount(), 2);
        QCOMPARE(hands->index(0, 5).data(Qt::UserRole).toInt(), stack - 500);
        QCOMPARE(hands->index(1, 3).data().toString(), "Folded");

        app.click("exportHandsButton");
        app.chooseFile(app.filePath("hands.txt"));
        QTRY_VERIFY(app.notice().contains("hands.txt"));
        const QString text = readFile(app.filePath("hands.txt"));
        VERIFY_CONTAINS(text, "You: fold\nComputer 1: take back 5\nComputer 1: win 10\nResult: -5\n\nHand 2, ");

        app.shown<QTableView>("pastHands")->selectRow(1);
        app.click("readHandButton");
        VERIFY_CONTAINS(app.shown<QTextBrowser>()->toPlainText(), "You fold");
    }

    void aSettingHidesAllThatInvolvesBetting() {
        TestWindow app("records");
        openTab(app);
        app.press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(app.window().windowTitle(), "Five-card draw");
        app.trigger("hideBetting");
        for (int start = 0; start < 2; ++start) {
            QCOMPARE(app.window().windowTitle(), "Connect Four");
            QStringList reached;
            for (int digit = 0; digit < 8; ++digit) {
                app.press(static_cast<Qt::Key>(Qt::Key_1 + digit), Qt::ControlModifier);
                reached.append(app.window().windowTitle());
            }
            QVERIFY(reached.contains("Poker odds") && reached.last() == "Records");
            const auto* list = app.shown<QListWidget>("pages");
            for (int row = 0; row < list->count(); ++row)
                reached.append(list->isRowHidden(row) ? QString() : list->item(row)->text());
            reached += shownTabs(app);
            for (const char* hidden : {"Five-card draw", "Draw advisor", "Poker", "Draw practice"})
                QVERIFY2(!reached.contains(hidden), hidden);
            QVERIFY(!app.shown("pastHandsEmpty"));
            app.restart("table");
        }
        app.trigger("hideBetting");
        openTab(app);
        QVERIFY(app.shown("pastHandsEmpty"));
    }
};

PARLOR_TEST(PokerTableRecordsTest)

} // namespace parlor

#include "PokerTableRecordsTest.moc"

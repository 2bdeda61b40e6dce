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

    static void openTab(TestWindow& app, const QString& title = "Poker") {
        app.window().showPage("records");
        app.trigger("showTables");
        app.shown<QTabBar>("recordTabs")->setCurrentIndex(static_cast<int>(shownTabs(app).indexOf(title)));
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

    void aTournamentIsPlayedToItsEndThroughARestartAndRecorded() {
        PokerTableWindow app({.level = DrawOpponent::Easy, .stacks = {700, 300, 500}, .seed = 7});
        const QString endless = app.text("seat0");
        app.press(Qt::Key_N, Qt::ControlModifier);
        app.shown("tableKind")->setFocus();
        app.press(Qt::Key_Down);
        app.click("openTable");
        VERIFY_CONTAINS(app.text("hints"), "limit 10/20 · blinds rise in 10 hands");
        int hands = 1;
        for (app.callToTheEnd(); !app.shown("finalPlaces"); app.callToTheEnd()) {
            QVERIFY(++hands < 150);
            app.press(Qt::Key_Return);
            if (hands == 11) {
                app.restart();
                VERIFY_CONTAINS(app.log(), "The blinds rise to 10 and 20");
            }
        }
        QVERIFY(hands > 11);
        const QStringList places{app.text("place1"), app.text("place2"), app.text("place3")};
        const QString own = places.filter("You").value(0).section(" · ", 0, 0);
        QCOMPARE(app.heading(), own == "1st place" ? "You win the tournament!" : "You finish in " + own);
        QVERIFY(places.filter("Fox").size() == 1 && places.filter("Owl").size() == 1);

        app.restart();
        QCOMPARE(app.text("place1"), places.first());
        app.press(Qt::Key_T);
        QCOMPARE(app.text("seat0"), endless);

        openTab(app, "Tournaments");
        const QAbstractItemModel* past = app.shown<QTableView>("pastTournaments")->model();
        QCOMPARE(past->rowCount(), 1);
        QCOMPARE(past->index(0, 2).data(), own);
        QCOMPARE(past->index(0, 3).data(), places.first().section(" · ", 1));
        QCOMPARE(past->index(0, 4).data(Qt::UserRole), hands);
        QVERIFY(app.profile().records().games(RecordKind("table"), 1).isEmpty());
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
            app.trigger("showTables");
            reached += shownTabs(app);
            for (const char* hidden : {"Five-card draw", "Draw advisor", "Poker", "Tournaments", "Draw practice"})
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

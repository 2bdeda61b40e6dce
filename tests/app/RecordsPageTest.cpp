#include "tests/app/TestWindow.h"

#include <QTableView>

namespace parlor {

class RecordsPageTest : public QObject {
    Q_OBJECT

    static void addTwoWins(Profile& profile) {
        for (int game = 0; game < 2; ++game)
            profile.records().add({RecordKind("connect4"),
                                   "classic 7x6",
                                   {{{"You"}, Outcome::Win}, {{"Easy", true}, Outcome::Loss}},
                                   "1212121"});
    }

    static QString firstRow(const TestWindow& app, const QString& table) {
        const QAbstractItemModel* model = app.shown<QTableView>(table)->model();
        QStringList cells;
        for (int column = 0; column < model->columnCount(); ++column)
            cells.append(model->index(0, column).data().toString());
        return cells.join('|');
    }

private slots:
    void anEmptyPageSaysHowToBegin() {
        TestWindow app("records");
        app.trigger("showTables");
        VERIFY_CONTAINS(app.text("connect4StandingsEmpty"), "Finish a game");
    }

    void aPlayerIsRenamedThenResetThenDeleted() {
        TestWindow app("records", addTwoWins);
        app.trigger("showTables");
        QVERIFY(firstRow(app, "connect4Standings").endsWith("|2|0|0|2|2|0"));
        app.press(Qt::Key_F2);
        app.type("<b>Ada");
        app.press(Qt::Key_Return);
        QCOMPARE(firstRow(app, "players"), "<b>Ada|playing now");

        app.click("resetPlayerButton");
        app.click("cancel");
        QCOMPARE(app.profile().records().standings(RecordKind("connect4")).size(), 2);
        app.click("resetPlayerButton");
        app.click("confirm");
        QCOMPARE(app.profile().records().standings(RecordKind("connect4")).size(), 1);

        app.click("deletePlayerButton");
        app.click("confirm");
        QCOMPARE(app.profile().person(), PlayerName::anonymous());
    }

    void repliesCanBeForgotten() {
        TestWindow app("records", [](Profile& profile) { profile.records().remember({{"cat", "Is it soft?", 1, 0}}); });
        app.trigger("showTables");
        app.press(Qt::Key_Tab);
        app.press(Qt::Key_Right);
        QCOMPARE(firstRow(app, "rememberedReplies"), "cat|Is it soft?|1.0|0.0");
        app.click("forgetRepliesButton");
        app.click("confirm");
        QVERIFY(app.shown("rememberedRepliesEmpty"));
    }

    void aDamagedFileIsAnnounced() {
        const TestWindow app("records", [](Profile& profile) {
            writeFile(profile.folder().filePath("records.sqlite"), QByteArray(5000, 'x'));
        });
        QTRY_VERIFY(app.notice().contains("records.sqlite.damaged"));
    }
};

PARLOR_TEST(RecordsPageTest)

} // namespace parlor

#include "RecordsPageTest.moc"

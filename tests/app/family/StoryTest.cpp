#include "tests/app/family/FamilyWindow.h"

#include <QComboBox>
#include <QTableView>

namespace parlor {

class StoryTest : public QObject {
    Q_OBJECT

    static void addDuel(Profile& profile, const PlayerName& winner, const PlayerName& loser) {
        profile.records().add(
            {RecordKind("connect4"), "classic 7x6", {{winner, Outcome::Win}, {loser, Outcome::Loss}}, "1212121"});
    }

    static void addGuess(Profile& profile, const QString& name, double guesses, bool helped = false) {
        profile.records().add({RecordKind("guess"), "1 100", {{{name}, Outcome::Unranked, guesses}}, {}, helped});
    }

    static void playAnEvening(Profile& profile) {
        addDuel(profile, {"Ann"}, {"Bob"});
        addDuel(profile, {"Ann"}, {"Easy", true});
        addDuel(profile, {"Bob"}, {"Ann"});
        addDuel(profile, {"Ann"}, {"Bob"});
        addDuel(profile, {"=1+1"}, {"Bob"});
        addGuess(profile, "Ann", 9);
        addGuess(profile, "Ann", 6);
        addGuess(profile, "Bob", 4);
        profile.records().add({RecordKind("table"), "easy 4", {{{"Ann"}, Outcome::Win, 70}}, {}});
        profile.records().add({RecordKind("table"), "easy 4", {{{"Ann"}, Outcome::Loss, -20}}, {}});
    }

    static QString figures(const TestWindow& app, const QString& game) {
        return app.text(game + "Figure1") + u' ' + app.text(game + "Figure2") + u' ' + app.text(game + "Figure3");
    }

    /// A star stands before a cell that has one.
    static QStringList rowsOf(const TestWindow& app, const QString& table) {
        const QAbstractItemModel* model = app.shown<QTableView>(table)->model();
        QStringList rows;
        for (int row = 0; row < model->rowCount(); ++row) {
            QStringList cells;
            for (int column = 0; column < model->columnCount(); ++column) {
                const QModelIndex cell = model->index(row, column);
                cells.append((cell.data(Qt::DecorationRole).isValid() ? "*" : "") + cell.data().toString());
            }
            rows.append(cells.join('|'));
        }
        return rows;
    }

    static QList<double> trendOf(const TestWindow& app, const QString& game) {
        const QAbstractItemModel* model = app.shown<QTableView>(game + "Trend")->model();
        QList<double> values;
        for (int row = 0; row < model->rowCount(); ++row)
            values.append(model->index(row, model->columnCount() - 1).data(Qt::UserRole).toDouble());
        return values;
    }

private slots:
    void anEmptyCardLeadsToItsGame() {
        TestWindow app("records");
        app.click("guessPlay");
        QCOMPARE(app.window().windowTitle(), "Guess the number");
    }

    void theCardsTellOfWhoeverIsPlaying() {
        FamilyWindow app("records", playAnEvening);
        QCOMPARE(app.heading(), "Ann's records");
        QCOMPARE(figures(app, "connect4"), "3 1 2");
        QCOMPARE(trendOf(app, "connect4"), (QList<double>{0, 1, 2, 1, 2}));
        QCOMPARE(figures(app, "guess"), "2 7.5 5.8");
        QCOMPARE(trendOf(app, "table"), (QList<double>{0, 70, 50}));
        app.switchTo("Bob");
        QCOMPARE(figures(app, "connect4"), "1 3 1");
        QVERIFY(app.shown("tablePlay"));
        app.trigger("hideBetting");
        QVERIFY(!app.shown("tableCard") && app.shown("guessCard"));
    }

    void aTrendOfTheLatestGamesEndsAtTheTotal() {
        FamilyWindow app("records", [](Profile& profile) {
            for (int game = 0; game < GameStory::trendLength + 5; ++game)
                addDuel(profile, {"Ann"}, {"Bob"});
        });
        const QList<double> trend = trendOf(app, "connect4");
        QCOMPARE((QList{trend.value(0), trend.value(GameStory::trendLength)}), (QList{5.0, 55.0}));
    }

    void bestsAreListedAndCompared() {
        FamilyWindow app("records", playAnEvening);
        app.press(Qt::Key_Right);
        QCOMPARE(rowsOf(app, "bests"), (QStringList{"Connect Four, Classic 7×6|*2 wins in a row",
                                                    "Five-card draw, Easy, table of 4|*70 chips in one hand",
                                                    "Guess the number, 1 to 100|*6 guesses"}));
        app.press(Qt::Key_Right);
        QCOMPARE(app.text("duelScore"), "2 : 1");
        QCOMPARE(rowsOf(app, "rivalBests").value(2), "Guess the number, 1 to 100|6 guesses|*4 guesses");
        app.switchTo("Bob");
        QCOMPARE(app.text("duelScore"), "1 : 2");
        app.shown("rival")->setFocus();
        app.press(Qt::Key_Down);
        QCOMPARE(app.text("duelScore"), "0 : 1");
    }

    void onlyANewBestIsAnnounced() {
        FamilyWindow app("guess");
        addGuess(app.profile(), "Ann", 7);
        addGuess(app.profile(), "Ann", 7);
        addGuess(app.profile(), "Ann", 2, true);
        addDuel(app.profile(), {"Bob"}, {"Ann"});
        QVERIFY(!app.shown("newBest"));
        addGuess(app.profile(), "Ann", 5);
        QCOMPARE(app.text("newBest") + app.text("newBestValue"), "A new best for Ann!5 guesses");
        addDuel(app.profile(), {"Bob"}, {"Ann"});
        QCOMPARE(app.text("newBest") + app.text("newBestValue"), "A new best for Bob!2 wins in a row");
        app.switchTo("Bob");
        QVERIFY(!app.shown("newBest"));
    }

    void aTableIsExportedWithNamesAsText() {
        FamilyWindow app("records", playAnEvening);
        app.trigger("showTables");
        app.click("connect4StandingsCsvButton");
        app.chooseFile(app.filePath("standings"));
        QTRY_VERIFY(app.notice().contains("standings.csv"));
        const QStringList lines = QString(readFile(app.filePath("standings.csv"))).remove('\r').split('\n');
        QVERIFY(lines.value(0).endsWith("Player,Game,Won,Lost,Tied,Streak,Longest,With help"));
        QCOMPARE(lines.value(1), "Ann,Classic 7×6,3,1,0,1,2,0");
        QCOMPARE(lines.value(4), "'=1+1,Classic 7×6,1,0,0,1,1,0");
    }
};

PARLOR_TEST(StoryTest)

} // namespace parlor

#include "StoryTest.moc"

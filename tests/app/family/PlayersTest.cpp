#include "models/connect4/BoardNotation.h"
#include "tests/app/family/FamilyWindow.h"
#include "tests/support/FullDisk.h"
#include "views/connect4/Connect4Page.h"

#include <QComboBox>

namespace parlor {

class PlayersTest : public QObject {
    Q_OBJECT

    static void seatAnnAndBob(Profile& profile) {
        storeState(profile, "connect4/setup", {{"variant", "classic 7x6"}, {"redName", "Ann"}, {"yellowName", "Bob"}});
    }

    static QString movesOf(const TestWindow& app) {
        return BoardNotation::game(app.shown<Connect4Page>()->game().line());
    }

    /// Ann plays, Bob finds none of it and plays otherwise, and each gets their own game back, also after a restart.
    static void verifyEachKeepsTheirGame(FamilyWindow& app, const std::function<void(int turns)>& play,
                                         const std::function<QString()>& look) {
        play(2);
        const QString anns = look();
        app.switchTo("Bob");
        const QString fresh = look();
        QVERIFY2(fresh != anns, qPrintable(anns));
        play(1);
        const QString bobs = look();
        QVERIFY2(bobs != anns && bobs != fresh, qPrintable(bobs));
        for (int start = 0; start < 2; ++start) {
            app.switchTo("Ann");
            QTRY_COMPARE(look(), anns);
            app.switchTo("Bob");
            QTRY_COMPARE(look(), bobs);
            app.restart();
        }
    }

private slots:
    void aNameAndEnterAddAPlayer() {
        TestWindow app("connect4");
        app.trigger("addPlayer");
        app.type("<b>Bo");
        app.press(Qt::Key_Return);
        QCOMPARE(app.heading(), "<b>Bo's turn");
        app.trigger("addPlayer");
        app.type("<B>BO");
        app.press(Qt::Key_Return);
        VERIFY_CONTAINS(app.text("problem"), "already called");
        app.fill("playerName", "Cy");
        app.press(Qt::Key_Tab);
        app.press(Qt::Key_End);
        app.press(Qt::Key_Return);
        app.restart();
        const QList<Person> expected{{"You", Badge::of(Animal::Panda)},
                                     {"<b>Bo", Badge::of(Animal::Lion)},
                                     {"Cy", {Animal::Shark, BadgeColour::Blue}}};
        QVERIFY(app.profile().people() == expected);
        QCOMPARE(app.shown("playerPicker")->accessibleName(), "Playing now: Cy");
    }

    void connectFourSwitchesInTheMiddle() {
        FamilyWindow app("connect4");
        const auto play = [&app](int turns) {
            for (int turn = 1; turn <= turns; ++turn) {
                app.type("4");
                QTRY_COMPARE(movesOf(app).size(), qsizetype{2} * turn);
            }
        };
        verifyEachKeepsTheirGame(app, play, [&app] { return app.text("redPlayer") + movesOf(app); });
        QCOMPARE(app.text("redPlayer"), "Bob");
    }

    void theTableSwitchesInTheMiddle() {
        FamilyWindow app("table");
        const auto offers = [&app](const char* name) { return app.shown(name) && app.shown(name)->isEnabled(); };
        const auto awaitTurn = [&] {
            return QTest::qWaitFor(
                [&] { return offers("callButton") || offers("standPatButton") || offers("nextHandButton"); });
        };
        const auto play = [&](int turns) {
            for (int turn = 0; turn < turns && awaitTurn(); ++turn)
                app.press(offers("callButton") ? Qt::Key_C : offers("standPatButton") ? Qt::Key_S : Qt::Key_Return);
        };
        verifyEachKeepsTheirGame(app, play, [&] {
            return awaitTurn() ? app.text("seat0") + app.heading() + app.shown("ownCard1")->accessibleName() : "";
        });
    }

    void twentyQuestionsSwitchesInTheMiddle_data() {
        QTest::addColumn<QString>("mode");
        for (const char* mode : {"world", "tree", "you-guess"})
            QTest::newRow(mode) << QString(mode);
    }
    void twentyQuestionsSwitchesInTheMiddle() {
        QFETCH(QString, mode);
        FamilyWindow app("questions",
                         [&mode](Profile& profile) { profile.settings().set<QString>({"questions/mode"}, mode); });
        const auto play = [&](int turns) {
            for (int turn = 0; turn < turns; ++turn) {
                if (mode == "you-guess")
                    app.press(Qt::Key_Return);
                else
                    app.type("n");
            }
        };
        verifyEachKeepsTheirGame(app, play, [&app] { return app.text("roundCaption") + app.text("sureness"); });
    }

    void guessingSwitchesInTheMiddle() {
        FamilyWindow app("guess");
        const auto play = [&app](int turns) {
            for (int guess = 1; guess <= turns; ++guess) {
                app.type(QString::number(guess));
                app.press(Qt::Key_Return);
            }
        };
        verifyEachKeepsTheirGame(app, play, [&app] { return app.heading() + app.text("guessRemark"); });
    }

    void practiceSwitchesInTheMiddle() {
        FamilyWindow app("advisor", [](Profile& profile) {
            storeState(profile, "advisor", {{"practice", true}, {"hand", "TS JS 3S QS KS"}});
        });
        app.switchTo("Bob");
        QVERIFY(app.heading() != "Which cards would you hold?");
        app.switchTo("Ann");
        app.press(Qt::Key_Return);
        const GameRecord graded = app.profile().records().games(RecordKind("draw-practice"), 1).value(0);
        QVERIFY(graded.detail.startsWith("TS JS 3S QS KS"));
        QCOMPARE(graded.results.value(0).player.name, "Ann");
    }

    void everyPageStaysOpenThroughASwitch() {
        FamilyWindow app("connect4");
        for (const QString& key : app.pageKeys()) {
            app.window().showPage(key);
            const QString title = app.window().windowTitle();
            app.switchTo(app.playing() == "Ann" ? "Bob" : "Ann");
            QCOMPARE(app.window().windowTitle(), title);
            QVERIFY2(app.window().currentPage()->isAncestorOf(QApplication::focusWidget()), qPrintable(key));
        }
    }

    void aFullDiskLosesNoGameInASwitch() {
        if (!FullDisk::isAvailable())
            QSKIP("This system cannot limit a file's size");
        FamilyWindow app("connect4", seatAnnAndBob);
        std::optional<FullDisk> full(std::in_place, 20);
        app.type("123");
        app.profile().setPerson("Bob");
        app.profile().setPerson("Ann");
        const QString moves = movesOf(app);
        full.reset();
        QCOMPARE(moves, "123");
    }

    void aNewNameReachesEverybodysGames() {
        FamilyWindow app("connect4", seatAnnAndBob);
        app.type("123");
        app.switchTo("Bob");
        app.type("4");
        QTRY_COMPARE(movesOf(app).size(), 2);
        app.trigger("editPlayer");
        app.type("Rob");
        app.press(Qt::Key_Return);
        app.type("4");
        QTRY_COMPARE(movesOf(app).size(), 4);
        app.switchTo("Ann");
        QCOMPARE(app.heading(), "Rob's turn");
        app.switchTo("Rob");
        QCOMPARE(movesOf(app).size(), 4);
    }

    void aDeletedPlayerTakesTheirGamesAlong() {
        FamilyWindow app("connect4", seatAnnAndBob);
        app.type("123");
        QVERIFY(app.profile().records().remove({"Ann"}));
        QTRY_COMPARE(app.playing(), "Bob");
        QVERIFY(app.profile().addPlayer({"Ann"}));
        QCOMPARE(movesOf(app), "start");
    }

    void seatsAreChosenFromThePlayers() {
        FamilyWindow app("connect4", [](Profile& profile) { QVERIFY(profile.records().addPerson({"Cy"})); });
        app.trigger("newGame");
        app.shown<QComboBox>("yellowKind")->setCurrentIndex(0);
        QCOMPARE(app.text("yellowName"), "Bob");
        app.shown("yellowPerson")->setFocus();
        app.press(Qt::Key_Down);
        app.click("start");
        QCOMPARE(app.text("redPlayer") + app.text("yellowPlayer"), "AnnCy");
    }

    void bettingIsHiddenForEachPlayerApart() {
        FamilyWindow app("connect4");
        app.trigger("hideBetting");
        app.switchTo("Bob");
        app.window().showPage("table");
        QCOMPARE(app.window().windowTitle(), "Five-card draw");
        app.switchTo("Ann");
        QCOMPARE(app.window().windowTitle(), "Connect Four");
        QVERIFY(app.profile().newcomer().hidesBetting);
    }
};

PARLOR_TEST(PlayersTest)

} // namespace parlor

#include "PlayersTest.moc"

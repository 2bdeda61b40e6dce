#include "models/connect4/BoardNotation.h"
#include "models/connect4/tables/BoardModel.h"
#include "models/questions/files/TreeFormat.h"
#include "tests/app/TestWindow.h"
#include "views/connect4/Connect4Page.h"
#include "views/questions/editor/QuestionTreeView.h"

namespace parlor {

/// What people stored with a released version opens whole. tests/released/README.md says what the folders hold.
class ReleasedDataTest : public QObject {
    Q_OBJECT

    static QDir released(const QString& name) { return {QStringLiteral(PARLOR_RELEASED_DIR "/0.1.0/") + name}; }

    static QByteArray shownTree(const TestWindow& app) {
        return TreeFormat::write(app.shown<QuestionTreeView>()->tree());
    }

    static void verifyRecords(Records& records) {
        const QList<std::pair<RecordKind, qsizetype>> games{{RecordKind("connect4"), 7},
                                                            {RecordKind("table"), 7},
                                                            {RecordKind("questions"), 4},
                                                            {RecordKind("draw-practice"), 2},
                                                            {RecordKind("guess"), 1}};
        for (const auto& [kind, count] : games)
            QCOMPARE(records.games(kind, 100).size(), count);
        QCOMPARE(records.players().size(), 3);
        const Standing fox = records.standing({"Red Fox"}, RecordKind("connect4"), "classic 7x6");
        QCOMPARE((QList<int>{fox.wins, fox.losses, fox.ties}), (QList<int>{3, 2, 1}));
        QCOMPARE(records.standing({"Löwe"}, RecordKind("table"), "easy 3").totalScore, -90.0);
        QCOMPARE(records.games(RecordKind("questions"), 100).constLast().detail, "Glühwürmchen-Elfe");
        QCOMPARE(records.rememberedReplies().size(), 11);
    }

    static void verifyUnfinishedGames(TestWindow& app) {
        app.window().showPage("questions");
        QTRY_COMPARE(app.text("roundCaption"), "Question 6 of 20");
        app.window().showPage("tree");
        QVERIFY(shownTree(app) == readFile(released("data").filePath("questions.txt")));

        app.window().showPage("connect4");
        QCOMPARE(BoardNotation::game(app.shown<Connect4Page>()->game().line()), "1433354");
        QCOMPARE(app.heading(), "Red Fox's turn");

        app.window().showPage("guess");
        VERIFY_CONTAINS(app.text("guessRemark"), "higher than 10.");

        app.window().showPage("table");
        VERIFY_CONTAINS(app.text("hints"), "hand 8");
        VERIFY_CONTAINS(app.text("seat0"), "390 · Pair of sevens");

        app.window().showPage("advisor");
        QCOMPARE(app.text("typedHand"), "TS JS 3H QS KS");
        QCOMPARE(app.text("choosePayTable"), "Jacks or Better 9/5");
    }

private slots:
    void theDataFolderOpensWholeAndStaysSo() {
        TestWindow app("records");
        app.restartOverCopyOf(released("data"));
        for (int start = 0; start < 2; ++start) {
            QCOMPARE(app.profile().person().name, "Löwe");
            verifyRecords(app.profile().records());
            verifyUnfinishedGames(app);
            app.restart();
        }
        app.window().showPage("guess");
        app.fill("guessField", "153");
        app.press(Qt::Key_Return);
        const GameRecord guessed = app.profile().records().games(RecordKind("guess"), 1).value(0);
        QCOMPARE(guessed.variant, "-20 500");
        QCOMPARE(guessed.results.value(0).score, 3.0);
    }

    void theUnfinishedGamesAreThoseOfWhoeverWasPlaying() {
        TestWindow app("records");
        app.restartOverCopyOf(released("data"));
        const QList<Person> people = app.profile().people();
        QVERIFY(people.size() == 2 && people[0].badge != people[1].badge);
        app.profile().setPerson("Red Fox");
        app.window().showPage("connect4");
        QCOMPARE(app.shown<Connect4Page>()->game().line().length(), 0);
        app.window().showPage("table");
        VERIFY_CONTAINS(app.text("hints"), "hand 1");
        app.profile().setPerson("Löwe");
        verifyUnfinishedGames(app);
    }

    void bettingThatWasHiddenStaysHiddenFromEveryone() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("records.sqlite"), readFile(released("data").filePath("records.sqlite")));
        writeFile(folder.filePath("settings.ini"), "[General]\nversion=1\n[window]\nhideBetting=true\n");
        Profile profile(QDir(folder.path()), 1);
        profile.open();
        QCOMPARE(profile.people().size(), 3);
        QVERIFY(std::ranges::all_of(profile.people(), &Person::hidesBetting));
    }

    void theDraftComesBackAndIsSavedToItsFile() {
        TestWindow app("records");
        app.restartOverCopyOf(released("draft"));
        QCOMPARE(app.heading(), "pets.txt •");
        const QByteArray edited = readFile(released("draft").filePath("pets.txt")).replace("dog", "Möpschen");
        QCOMPARE(shownTree(app), edited);
        app.press(Qt::Key_S, Qt::ControlModifier);
        QTRY_COMPARE(readFile(app.profile().folder().filePath("pets.txt")), edited);
    }
};

PARLOR_TEST(ReleasedDataTest)

} // namespace parlor

#include "ReleasedDataTest.moc"

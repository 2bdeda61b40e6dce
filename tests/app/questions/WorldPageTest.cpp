#include "tests/app/TestWindow.h"
#include "tests/models/questions/SampleTrees.h"
#include "tests/models/questions/world/WorldPlayer.h"
#include "views/questions/play/QuestionsWording.h"

#include <QListWidget>
#include <QTableView>

namespace parlor {

class WorldPageTest : public QObject {
    Q_OBJECT

    static QStringList rowsOf(TestWindow& app, const QString& list) {
        QStringList rows;
        const auto* widget = app.shown<QListWidget>(list);
        for (int row = 0; widget && row < widget->count(); ++row)
            rows.append(widget->item(row)->text());
        return rows;
    }

    /// Replies by key from the thing's row, and says yes only to `guess`, until the window asks no more.
    static void play(TestWindow& app, const Thing& thing, const QString& guess) {
        const QPoint place = app.shown("no")->pos();
        while (app.shown("probably")) {
            QCOMPARE(app.shown("no")->pos(), place);
            const QString prompt = app.text("prompt");
            Reply reply = prompt == guess ? Reply::Yes : Reply::No;
            for (NodeId question = 0; shippedWorld()->isQuestion(question); ++question) {
                if (shippedWorld()->textOf(question, QuestionsWording::language()) == prompt)
                    reply = thing.replies[question];
            }
            app.type(QString::number(static_cast<int>(reply) + 1));
        }
    }

    static void enter(TestWindow& app, const QString& text) {
        app.fill("roundField", text);
        app.press(Qt::Key_Return);
    }

    QLocale m_locale;

private slots:
    void cleanup() { QLocale::setDefault(m_locale); }

    void aFirstStartPlaysTheWorldInGoodLanguage() {
        TestWindow app("questions");
        for (const auto& [key, guess] : {std::pair("owl", "Is it an owl?"), std::pair("milk", "Is it milk?"),
                                         std::pair("Cinderella", "Is it Cinderella?")}) {
            QCOMPARE(app.text("roundCaption"), "Question 1 of 20");
            play(app, shippedThing(key), guess);
            QCOMPARE(app.heading(), "The computer wins");
            VERIFY_CONTAINS(rowsOf(app, "turns").last(), guess);
            app.press(Qt::Key_Return);
        }
        QCOMPARE(app.text("score"), "You 0 · Computer 3");
    }

    void whoeverHasTaughtTheirTreeKeepsPlayingIt() {
        TestWindow app("questions", [](Profile& profile) {
            writeFile(profile.folder().filePath("questions.txt"), smallTreeFile());
        });
        QVERIFY(app.shown<QPushButton>("treeModeButton")->isChecked());
        app.click("worldModeButton");
        app.restart();
        QVERIFY(app.shown<QPushButton>("worldModeButton")->isChecked());
        app.window().openFile(writeFile(app.filePath("other.txt"), smallTreeFile()));
        QTRY_VERIFY(app.shown<QPushButton>("treeModeButton")->isChecked());
    }

    void aRoundGoesOnAfterARestartAndInAnotherLanguage() {
        TestWindow app("questions");
        app.type("3333");
        app.press(Qt::Key_Backspace);
        app.restart();
        QCOMPARE(app.text("roundCaption"), "Question 4 of 20");
        app.profile().setLanguage("de");
        QTRY_COMPARE(app.text("roundCaption"), "Frage 4 von 20");
        app.settle();
        play(app, shippedThing("owl"), "Ist es eine Eule?");
        VERIFY_CONTAINS(app.text("roundDetail"), "„Eule“");
    }

    void aTaughtThingIsFoundAfterARestartUntilItIsForgotten() {
        TestWindow app("questions");
        play(app, zorilla(), {});
        enter(app, QString(61, u'x'));
        VERIFY_CONTAINS(app.text("roundDetail"), "at most 60");
        enter(app, "a zorilla");
        QCOMPARE(app.text("prompt"), "Do you mean “gorilla”?");
        app.type("n");
        VERIFY_CONTAINS(app.text("roundCaption"), "To tell “a zorilla” from “");
        play(app, zorilla(), {});
        QCOMPARE(app.text("prompt"), "Thank you! Now I know “a zorilla”.");

        app.restart();
        play(app, zorilla(), "Is it a zorilla?");
        QCOMPARE(app.text("score"), "You 1 · Computer 1");

        app.window().showPage("records");
        app.trigger("showTables");
        auto* tabs = app.shown<QTabBar>("recordTabs");
        for (int tab = 0; tab < tabs->count() && !app.shown("worldLessons"); ++tab)
            tabs->setCurrentIndex(tab);
        QCOMPARE(app.shown<QTableView>("worldLessons")->model()->index(0, 0).data(), "a zorilla");
        app.click("forgetLessonButton");
        app.click("confirm");
        QVERIFY(app.shown("worldLessonsEmpty"));
    }

    void aKnownThingIsCompletedAndTheDifferencesShown() {
        TestWindow app("questions");
        app.type(QString(22, u'n'));
        QCOMPARE(app.heading(), "You win: teach me");
        QCOMPARE(app.text("roundField"), "");
        app.type("axol");
        QCOMPARE(rowsOf(app, "suggestions").value(0), "axolotl");
        app.press(Qt::Key_Down);
        app.press(Qt::Key_Return);
        QCOMPARE(app.text("prompt"), "I know “axolotl” already.");
        VERIFY_CONTAINS(app.text("roundDetail"), "You said: No. I have: Yes.");
    }

    void youGuessIsWonWithHintsAndAMisspeltName() {
        TestWindow app("questions", [](Profile& profile) {
            storeState(profile, "questions/you-guess", {{"kind", "animals"}, {"tier", 1}, {"secret", "elephant"}});
        });
        app.click("youGuessModeButton");
        QCOMPARE(rowsOf(app, "suggestions").size(), 4);
        enter(app, "fly");
        QCOMPARE(app.text("prompt"), "Can it fly? No.");
        enter(app, "a dog");
        QCOMPARE(app.text("prompt"), "Is it a dog? No.");
        enter(app, "qqqq");
        QCOMPARE(app.text("roundCaption"), "Question 3 of 20");
        app.fill("roundField", {});
        app.click("hint");
        VERIFY_CONTAINS(app.text("roundDetail"), rowsOf(app, "suggestions").first());
        app.press(Qt::Key_Return);
        const QString fitting = app.text("sureness");

        app.restart();
        QCOMPARE(app.text("sureness"), fitting);
        enter(app, "elefant");
        QCOMPARE(app.text("prompt"), "Yes, “elephant”!");
        VERIFY_CONTAINS(app.text("roundDetail"), "Is it an elephant? Yes.");
        QVERIFY(app.profile().records().games(RecordKind("questions"), 1).at(0).helped);
        app.press(Qt::Key_Return);
        app.click("giveUp");
        QCOMPARE(app.text("score"), "You 1 · Computer 1");
    }

    void aTreesLessonTakesAQuestionFromTheWorld() {
        TestWindow app("questions", [](Profile& profile) {
            writeFile(profile.folder().filePath("questions.txt"), "A:\na rake\n");
            profile.settings().set<bool>({"questions/forgiving"}, false);
        });
        QCOMPARE(app.text("prompt"), "Is it a rake?");
        app.type("n");
        enter(app, "owl");
        QCOMPARE(rowsOf(app, "suggestions").value(0), "Is it alive? (owl: Yes)");
        app.press(Qt::Key_Down);
        app.press(Qt::Key_Return);
        QTRY_COMPARE(readFile(app.profile().folder().filePath("questions.txt")),
                     "Q:\nIs it alive?\nA:\nowl\nA:\na rake\n");
    }

    void splittingAnAnswerInTheEditorOffersTheWorldsQuestions() {
        TestWindow app("tree",
                       [](Profile& profile) { writeFile(profile.folder().filePath("questions.txt"), "A:\nowl\n"); });
        app.click("splitButton");
        app.fill("newAnswer", "snarfblatt");
        QVERIFY(!app.shown("suggestedLessons")->isEnabled());
        app.fill("newAnswer", "rake");
        QTest::keyClick(app.shown("suggestedLessons"), Qt::Key_Down);
        QCOMPARE(app.text("newQuestion"), "Is it alive?");
        app.press(Qt::Key_Return);
        QTRY_COMPARE(readFile(app.profile().folder().filePath("questions.txt")),
                     "Q:\nIs it alive?\nA:\nowl\nA:\nrake\n");
    }
};

PARLOR_TEST(WorldPageTest)

} // namespace parlor

#include "WorldPageTest.moc"

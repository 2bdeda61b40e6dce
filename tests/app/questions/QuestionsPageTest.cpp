#include "models/questions/tree/StarterTree.h"
#include "tests/app/TestWindow.h"
#include "tests/models/questions/FalliblePerson.h"
#include "tests/models/questions/SampleTrees.h"

#include <QDialog>
#include <QPushButton>
#include <QRegularExpression>
#include <QTreeView>

namespace parlor {

class QuestionsPageTest : public QObject {
    Q_OBJECT

    static std::function<void(Profile&)> withOwnTree(const QByteArray& file, bool isForgiving) {
        return [=](Profile& profile) {
            writeFile(profile.folder().filePath("questions.txt"), file);
            profile.settings().set<bool>({"questions/forgiving"}, isForgiving);
        };
    }

    static QByteArray ownTree(TestWindow& app) { return readFile(app.profile().folder().filePath("questions.txt")); }

    /// Replies by key to what the window shows, until it asks no more.
    static void play(TestWindow& app, FalliblePerson& person) {
        static const QRegularExpression guess("^Is it (?:an? |“)?(.+?)”?\\?$");
        while (app.shown("yes")) {
            QuestionNode prompt{app.text("prompt")};
            if (!app.shown("probably")->isEnabled())
                prompt.text = guess.match(prompt.text).captured(1);
            else
                prompt.yes = 0;
            app.type(person.replyTo(prompt) == Reply::Yes ? "y" : "n");
        }
    }

private slots:
    void aClassicRoundIsLostLearnedAndThenWon() {
        TestWindow app("questions", withOwnTree(smallTreeFile(), false));
        QVERIFY(app.shown<QDialog>("round") && !app.shown("probably"));
        QCOMPARE(app.text("prompt"), "Is it an animal?");
        app.type("y");
        app.press(Qt::Key_Backspace);
        app.type("pny");
        QCOMPARE(app.text("prompt"), "Is it a bicycle?");
        app.click("no");
        app.type("<b>car");
        app.press(Qt::Key_Return);
        QCOMPARE(app.text("prompt"), "Which yes/no question tells “<b>car” from “bicycle”?");
        app.type("Any engine?");
        app.press(Qt::Key_Return);
        app.type("y");
        QCOMPARE(app.heading(), "You win");
        QTRY_VERIFY(ownTree(app).contains("Q:\nAny engine?\nA:\n<b>car\nA:\nbicycle\n"));

        app.press(Qt::Key_Return);
        app.type("nyyy");
        QCOMPARE(app.text("prompt"), "Great, I got it right!");
        QCOMPARE(app.text("score"), "You 1 · Computer 1");
        QCOMPARE(app.profile().records().games(RecordKind("questions"), 1).at(0).detail, "<b>car");
        app.press(Qt::Key_T, Qt::ControlModifier);
        QCOMPARE(app.shown<QTreeView>("treeView")->currentIndex().data(), "<b>car");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(ownTree(app), smallTreeFile());
    }

    void myTreeBeginsAsAForgivingRoundOnTheStarter() {
        TestWindow app("questions");
        app.click("treeModeButton");
        QCOMPARE(app.text("roundCaption"), "Question 1 of 20");
        const QuestionTree tree = starterTree();
        FalliblePerson person(tree, nodeWithText(tree, "dog"), 1);
        play(app, person);
        VERIFY_CONTAINS(app.text("roundDetail"), "I found “dog”");
        QCOMPARE(app.heading(), "The computer wins");
    }

    void aWrongReplyIsSurvivedShownAndTheRestRemembered() {
        const QuestionTree tree = balancedTree(16);
        TestWindow app("questions", withOwnTree(TreeFormat::write(tree), true));
        FalliblePerson person(tree, answersOf(tree).back(), 1);
        person.slipAt(0);
        play(app, person);
        QCOMPARE(app.text("prompt"), "Great, I got it right!");
        VERIFY_CONTAINS(app.text("roundDetail"), "“Is it in group 0?” You said: Yes. I have: No.");
        QVERIFY(app.profile().records().rememberedReplies().size() >= 2);
        QCOMPARE(ownTree(app), TreeFormat::write(tree));
    }

    void atTurnTwentyThePersonHasWonAndMayLetItGoOn() {
        TestWindow app("questions", withOwnTree(TreeFormat::write(balancedTree(500)), true));
        app.type(QString(20, 'n'));
        QCOMPARE(app.text("roundCaption"), "You win");
        app.click("goOn");
        VERIFY_CONTAINS(app.text("roundCaption"), "Question 21 of 40");
        app.type(QString(20, 'n') + "Thing 9");
        app.click("tell");
        QCOMPARE(app.text("prompt"), "I know “thing 9” already.");
        VERIFY_CONTAINS(app.text("roundDetail"), "You said: No. I have: Yes.");
        QCOMPARE(ownTree(app), TreeFormat::write(balancedTree(500)));

        app.click("teachAnyway");
        app.type("Is it the other one?");
        app.click("no");
        QTRY_VERIFY(ownTree(app).contains("Thing 9"));
        QCOMPARE(app.text("score"), "You 1 · Computer 0");
    }

    void aNewObjectIsPlacedByTheQuestionsThatWereSkipped() {
        TestWindow app("questions", withOwnTree("Q:Alive?\nA:dog\nA:rock", true));
        app.type("nnsand");
        app.press(Qt::Key_Return);
        QCOMPARE(app.text("prompt"), "Alive?");
        app.type("nSoft?");
        app.click("yes");
        QTRY_COMPARE(ownTree(app), "Q:\nAlive?\nA:\ndog\nQ:\nSoft?\nA:\nsand\nA:\nrock\n");
    }

    void theSwitchAndAnUnfinishedRoundComeBack() {
        TestWindow app("questions");
        app.click("treeModeButton");
        app.type("p3u");
        const QString prompt = app.text("prompt");
        app.restart();
        QCOMPARE(app.text("roundCaption"), "Question 4 of 20");
        QCOMPARE(app.text("prompt"), prompt);
        app.click("classicButton");
        app.click("classicButton");
        QVERIFY(app.shown<QPushButton>("classicButton")->isChecked());
        app.restart();
        QCOMPARE(app.text("roundCaption"), "Question 1");
    }

    void theBigPublicTreeOpensPlaysLearnsAndSaves() {
        REQUIRE_REFERENCE_DATA();
        TestWindow app("questions", withOwnTree(smallTreeFile(), false));
        const QString path =
            writeFile(app.filePath("big.txt"), readFile(referenceFile("questions/uw-big-questions.txt")));
        app.window().openFile(path);
        while (app.shown("no"))
            app.type("n");
        app.type("parlor");
        app.press(Qt::Key_Return);
        app.type("Is it a program?");
        app.click("yes");
        app.press(Qt::Key_S, Qt::ControlModifier);
        QTRY_COMPARE(treeFrom(readFile(path)).answerCount(), 9943);
    }
};

PARLOR_TEST(QuestionsPageTest)

} // namespace parlor

#include "QuestionsPageTest.moc"

#include "models/poker/table/HandRecord.h"
#include "tests/app/TestWindow.h"
#include "tests/manual/Manual.h"
#include "views/connect4/Connect4Page.h"

#include <QRegularExpression>

namespace parlor {

/// Plays the real window into each scene that the manual shows. Records comes last, and shows those games.
class ManualPicturesTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    bool offers(const QString& name) const { return m_app->shown(name) && m_app->shown(name)->isEnabled(); }

    void enter(const QString& field, const QString& text) {
        m_app->fill(field, text);
        m_app->press(Qt::Key_Return);
    }

    void awaitAnalysis() const {
        QTRY_VERIFY_WITH_TIMEOUT(!m_app->window().findChild<Connect4Page*>()->analysis().isBusy(), patience);
    }

    void take(const QString& name) {
        m_taken.insert(name);
        if (!remakesManual())
            return;
        // For what the page fills in behind the scene's last step.
        QTest::qWait(1000);
        QVERIFY(QApplication::activeWindow()->grab().save(manualFolder().filePath("pictures/" + name + ".png")));
    }

    void halveToTheEnd() {
        int low = 1;
        int high = 100;
        for (int guess = 1; guess <= 7 && !offers("playAgain"); ++guess) {
            const int middle = (low + high) / 2;
            enter("guessField", QString::number(middle));
            if (m_app->text("guessPrompt").contains("Higher"))
                low = middle + 1;
            else
                high = middle - 1;
            if (guess == 2 && !m_taken.contains("guess-the-number"))
                take("guess-the-number");
        }
    }

    std::optional<TestWindow> m_app;
    QSet<QString> m_taken;

private slots:
    void initTestCase() {
        m_app.emplace("connect4", [](Profile& profile) {
            profile.settings().set<QString>({"window/theme"}, "light");
            profile.settings().set<QString>({"table/speed"}, "instant");
            storeState(profile, "table", HandRecord{.stacks = QList<int>(4, 500), .seed = 11}.toMap());
        });
    }

    void connectFour() {
        const auto play = [this](QChar column) {
            QTRY_VERIFY_WITH_TIMEOUT(m_app->heading() == "Your turn" || offers("nextMistakeButton"), patience);
            if (!offers("nextMistakeButton"))
                m_app->type(column);
        };
        for (const QChar column : QString("4435"))
            play(column);
        QTRY_COMPARE(m_app->heading(), "Your turn");
        m_app->trigger("analysis");
        awaitAnalysis();
        take("connect-four");

        m_app->trigger("analysis");
        for (const QChar column : QString("1717172626263545").repeated(3))
            play(column);
        m_app->trigger("nextMistake");
        QTRY_VERIFY_WITH_TIMEOUT(offers("retryButton"), patience);
        awaitAnalysis();
        take("connect-four-review");
    }

    void puzzles() {
        m_app->window().showPage("puzzles");
        QTRY_VERIFY_WITH_TIMEOUT(offers("puzzleHintButton"), patience);
        take("puzzles");
    }

    void fiveCardDraw() {
        m_app->window().showPage("table");
        m_app->trigger("tableCoach");
        for (int hand = 1; hand <= 8;) {
            QTRY_VERIFY(offers("callButton") || offers("standPatButton") || offers("nextHandButton"));
            if (offers("standPatButton") && !m_taken.contains("five-card-draw")) {
                m_app->type("345");
                take("five-card-draw");
            }
            hand += offers("nextHandButton") ? 1 : 0;
            const bool mayCall = offers("callButton");
            m_app->trigger(mayCall ? "call" : offers("standPatButton") ? "standPat" : "nextHand");
        }
    }

    void twentyQuestions() {
        m_app->window().showPage("questions");
        m_app->type("yyyyyy");
        take("twenty-questions");
        for (int turn = 0; turn < 20 && offers("yes"); ++turn)
            m_app->click("yes");
        QVERIFY(offers("playAgain"));
    }

    void guessTheNumber() {
        m_app->window().showPage("guess");
        for (int round = 0; round < 8; ++round) {
            halveToTheEnd();
            m_app->click("playAgain");
        }
    }

    void pokerOdds() {
        m_app->window().showPage("odds");
        QTRY_VERIFY_WITH_TIMEOUT(!offers("stopDealButton"), patience);
        take("poker-odds");
        m_app->trigger("nextTab");
        m_app->trigger("nextTab");
        QTRY_VERIFY_WITH_TIMEOUT(!offers("stopDealButton"), patience);
        take("poker-odds-runs");
    }

    void drawAdvisor() {
        m_app->window().showPage("advisor");
        m_app->fill("typedHand", "AS KS 9S 4H 4D");
        QVERIFY(m_app->heading().startsWith("Hold"));
        take("draw-advisor");
    }

    void equity() {
        m_app->window().showPage("equity");
        QTRY_VERIFY(m_app->shown("outs"));
        take("equity");
    }

    void questionTree() {
        m_app->window().showPage("tree");
        take("question-tree");
        m_app->window().openFile(writeFile(m_app->filePath("animals.csv"),
                                           "Animal,Does it have a backbone?,Can it fly?,Does it live in water?,"
                                           "Does it have fur?,Does it have a shell?\n"
                                           "bat,yes,yes,no,yes,no\n"
                                           "owl,yes,yes,no,no,no\n"
                                           "fox,yes,no,no,yes,no\n"
                                           "trout,yes,no,yes,no,no\n"
                                           "bee,no,yes,no,no,no\n"
                                           "crab,no,no,yes,no,yes\n"
                                           "snail,no,no,no,no,yes\n"
                                           "worm,no,no,no,no,no\n"));
        QTRY_VERIFY(m_app->text("workshopHeading").startsWith("8 things"));
        m_app->settle();
        take("tree-workshop");
        m_app->click("buildTree");
        QTRY_VERIFY(!m_app->shown("tableDialog"));
        m_app->trigger("switchView");
        take("tree-diagram");
        m_app->trigger("printTree");
        QVERIFY(m_app->shown("printPreview"));
        take("tree-print");
        m_app->press(Qt::Key_Escape);
    }

    void records() {
        m_app->window().showPage("records");
        take("records");
    }

    void theManualShowsTheseAndNoOthers() {
        QSet<QString> shown;
        const QRegularExpression picture(R"(\(pictures/(.+?)\.png\))");
        for (const QFileInfo& page : manualFolder().entryInfoList({"*.md"})) {
            for (const QRegularExpressionMatch& link : picture.globalMatch(readFile(page.filePath())))
                shown.insert(link.captured(1));
        }
        QCOMPARE(((shown - m_taken) + (m_taken - shown)).values().join(' '), "");
    }

    void cleanupTestCase() { m_app.reset(); }
};

PARLOR_TEST(ManualPicturesTest)

} // namespace parlor

#include "ManualPicturesTest.moc"

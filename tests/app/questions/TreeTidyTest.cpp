#include "tests/app/questions/TreeTestWindow.h"

#include <QListView>

namespace parlor {

class TreeTidyTest : public QObject {
    Q_OBJECT

    static QStringList listed(const TreeTestWindow& app) {
        const QAbstractItemModel* rows = app.shown<QListView>("changes")->model();
        QStringList texts;
        for (int row = 0; row < rows->rowCount(); ++row)
            texts.append(rows->index(row, 0).data(Qt::AccessibleTextRole).toString());
        return texts;
    }

private slots:
    void aTreeIsTypedWithoutTheMouse() {
        TreeTestWindow app("A:computer");
        app.control(Qt::Key_K);
        for (const char* text : {"Pet?", "Barks?", "dgo"}) {
            app.type(text);
            app.press(Qt::Key_Return);
        }
        QCOMPARE(app.text("entryPlace"), "No to “Barks?”");
        app.control(Qt::Key_Z);
        QCOMPARE(app.text("entryText"), "dgo");
        for (const char* text : {"dog", "", "cat", "rock"}) {
            app.type(text);
            app.press(Qt::Key_Return);
        }
        QVERIFY(!app.shown("quickEntryDialog"));
        QCOMPARE(app.texts(), "Pet?|Barks?|dog|cat|rock");
        app.control(Qt::Key_Z);
        QCOMPARE(app.texts(), "Pet?|Barks?|dog|cat|computer");
    }

    void aReplacementIsShownFirstAndUndoneAsOne() {
        TreeTestWindow app("Q:Is it a cat?\nA:cat\nA:caterpillar");
        app.clickRow("caterpillar");
        app.trigger("replace");
        app.type("cat");
        app.press(Qt::Key_Tab);
        app.type("dog");
        QCOMPARE(app.text("changeSummary"), "3 texts would change.");
        app.click("wholeWords");
        QCOMPARE(listed(app), (QStringList{"Is it a cat?, → Is it a dog?", "cat, → dog"}));
        QCOMPARE(app.heading(), "tree.txt");
        app.click("applyChange");
        QCOMPARE(app.texts(), "Is it a dog?|dog|caterpillar");
        app.control(Qt::Key_Z);
        QCOMPARE(app.heading(), "tree.txt");
        QCOMPARE(app.current(), "caterpillar");
    }

    void repeatsAreMendedAfterAPreview() {
        TreeTestWindow app("Q:Big?\nQ:Red?\nA:Dog\nQ:big\nA:cat\nA:cow\nQ:Small?\nA:dog\nA:DOG.");
        QTRY_COMPARE(app.text("repeatedAnswers"), "1 repeated answer");
        app.clickRow("DOG.");
        app.click("mendAllButton");
        QCOMPARE(listed(app),
                 (QStringList{"dog, Yes to “Small?”, stays elsewhere", "DOG., No to “Small?”, stays elsewhere"}));
        app.click("applyChange");
        QCOMPARE(app.texts(), "Red?|Dog|big|cat|cow");
        app.control(Qt::Key_Z);
        QCOMPARE(app.current(), "DOG.");
        QCOMPARE(app.heading(), "tree.txt");
    }

    void oneFindingIsMendedAndUndoGoesBackToThePlace() {
        TreeTestWindow app("Q:Big?\nQ:Red?\nA:dog\nQ:big\nA:cat\nA:cow\nA:ant");
        QTRY_COMPARE(app.text("repeatedQuestions"), "1 repeated question");
        app.clickRow("cow");
        app.click("mendOneButton");
        QCOMPARE(listed(app), QStringList{"cow, No to “big”, gone for good"});
        app.press(Qt::Key_Return);
        QCOMPARE(app.texts(), "Big?|Red?|dog|cat|ant");
        QCOMPARE(app.current(), "cat");
        app.control(Qt::Key_Z);
        QCOMPARE(app.current(), "big");
        QVERIFY(app.view().isExpanded(app.indexOf("big")));
    }

    void aBranchIsRebuiltWithThePersonsReplies() {
        TreeTestWindow app("Q:Barks?\nA:dog\nQ:Furry?\nA:cat\nQ:Swims?\nA:fish\nA:parrot");
        app.control(Qt::Key_B);
        QVERIFY(!app.shown("applyChange")->isEnabled());
        app.type("y");
        QCOMPARE(app.text("changeSummary"), "Questions on average: 2.25 → 2.00. At most: 3 → 2.");
        app.press(Qt::Key_Return);
        QCOMPARE(app.texts(), "Furry?|Barks?|dog|cat|Swims?|fish|parrot");
        app.control(Qt::Key_Z);
        QCOMPARE(app.heading(), "tree.txt");
    }
};

PARLOR_TEST(TreeTidyTest)

} // namespace parlor

#include "TreeTidyTest.moc"

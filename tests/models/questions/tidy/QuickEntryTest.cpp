#include "models/questions/document/QuickEntry.h"

#include "tests/models/questions/SampleTrees.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class QuickEntryTest : public QObject {
    Q_OBJECT

private slots:
    void aTreeIsTypedInOneStepANode() {
        TreeEditor editor;
        QuickEntry entry(editor, editor.tree().root());
        const QuestionTree wanted = treeFrom(smallTreeFile());
        wanted.walk(wanted.root(), [&](NodeId id, int) {
            entry.enter(wanted[id].text);
            return true;
        });
        QVERIFY(entry.isDone());
        QCOMPARE(TreeFormat::write(editor.tree()), smallTreeFile());
        QCOMPARE(editor.undoStack().count(), wanted.nodeCount());
        QCOMPARE(entry.back(), "teacher");
        while (entry.canGoBack())
            entry.back();
        QCOMPARE(oneLine(editor.tree()), "computer");
        QCOMPARE(entry.place(), editor.tree().root());
    }

    void whatStoodThereGoesToTheNoSide() {
        TreeEditor editor;
        editor.reset(treeFrom("Q:Pet?\nA:dog\nA:Who?"));
        QuickEntry above(editor, 0);
        QVERIFY(!above.accepts("ghost") && !above.accepts(" "));
        above.enter("是鬼吗？");
        above.enter("ghost");
        QVERIFY(above.isDone());
        QuickEntry split(editor, 2);
        for (const char* text : {"Hard? ", "rock", "Who?"})
            split.enter(text);
        QVERIFY(split.isDone());
        QCOMPARE(oneLine(editor.tree()), "是鬼吗？|ghost|Pet?|dog|Hard?|rock|Who?");
    }

    void anUnfinishedEntryIsTakenUpAgain() {
        TreeEditor editor;
        QuickEntry first(editor, 0);
        first.enter("Alive?");
        first.enter("Barks?");
        QCOMPARE(oneLine(editor.tree()), "Alive?|Barks?|…|…|computer");
        QuickEntry second(editor, editor.tree().root());
        QCOMPARE(second.placesLeft(), 2);
        second.enter("dog");
        second.enter("cat");
        QCOMPARE(oneLine(editor.tree()), "Alive?|Barks?|dog|cat|computer");
    }
};

PARLOR_TEST(QuickEntryTest)

} // namespace parlor

#include "QuickEntryTest.moc"

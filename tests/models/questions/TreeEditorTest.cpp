#include "models/questions/document/TreeEditor.h"

#include "models/common/Random.h"
#include "models/questions/document/FindingsModel.h"
#include "models/questions/document/QuestionTreeModel.h"
#include "tests/models/questions/SampleTrees.h"
#include "tests/support/TestSupport.h"

#include <QAbstractItemModelTester>

namespace parlor {

class TreeEditorTest : public QObject {
    Q_OBJECT

    static std::vector<NodeId> nodesOf(const QuestionTree& tree) {
        std::vector<NodeId> nodes;
        tree.walk(tree.root(), [&](NodeId id, int) {
            nodes.push_back(id);
            return true;
        });
        return nodes;
    }

    static bool isSound(const QuestionTree& tree) {
        return std::ranges::all_of(nodesOf(tree), [&tree](NodeId id) {
            const QuestionNode& node = tree[id];
            if (!node.isQuestion())
                return !node.text.isEmpty() && node.answers == 1 && node.height == 0;
            const QuestionNode& yes = tree[node.yes];
            const QuestionNode& no = tree[node.no];
            return yes.parent == id && no.parent == id && node.answers == yes.answers + no.answers &&
                   node.height == 1 + std::max(yes.height, no.height);
        });
    }

    static void editAtRandom(TreeEditor& editor, QuestionTreeModel& model, Random& random) {
        const std::vector<NodeId> nodes = nodesOf(editor.tree());
        const NodeId id = random.pick(nodes);
        const QString text = "text " + QString::number(random.below(1000));
        switch (nodes.size() > 40 ? 0 : random.below(11)) {
        case 0: return editor.remove(id);
        case 1: std::ignore = model.setData(model.indexOf(id), text); return;
        case 2: return editor.swapSides(id);
        case 3: return editor.exchange(id, random.pick(nodes));
        case 4:
            std::ignore = editor.replace(id, treeFrom(TreeFormat::write(editor.tree(), random.pick(nodes))), "Paste");
            return;
        case 5: return editor.move(id, random.pick(nodes), text + '?', random.chance(0.5));
        case 6: return editor.swapAllSides();
        case 7: {
            QuestionTree copy = editor.tree();
            copy.learn(id, {text, text + '?', true});
            copy.cutOff({random.chance(0.5) ? id : copy.sibling(id)});
            return editor.adopt(copy, "Tidy");
        }
        default: return editor.insertQuestion(id, {text, text + '?', random.chance(0.5)});
        }
    }

private slots:
    void eachEditIsOneNamedStep() {
        TreeEditor editor;
        const auto check = [&](const std::function<void()>& edit, const QString& name, const QByteArray& expected) {
            editor.reset(treeFrom("Q:a\nQ:b\nA:c\nA:d\nA:e"));
            edit();
            QCOMPARE(editor.undoStack().count(), 1);
            QCOMPARE(editor.undoStack().undoText(), name);
            QCOMPARE(TreeFormat::write(editor.tree()).replace(":\n", ":").replace('\n', ' '), expected);
        };
        enum { A, B, C, D, E };
        check([&] { editor.setText(C, " x\ny "); }, "Edit “c”", "Q:a Q:b A:x y A:d A:e ");
        check([&] { editor.insertQuestion(E, {"n", "q", true}); }, "Split “e”", "Q:a Q:b A:c A:d Q:q A:n A:e ");
        check([&] { editor.insertQuestion(A, {"n", "q", false}); }, "Insert “q”", "Q:q Q:a Q:b A:c A:d A:e A:n ");
        check([&] { editor.learn(C, {"R&B", "q", false}); }, "Learn “R&&B”", "Q:a Q:b Q:q A:c A:R&B A:d A:e ");
        check([&] { editor.remove(C); }, "Delete “c”", "Q:a A:d A:e ");
        check([&] { editor.remove(E); }, "Delete “e”", "Q:b A:c A:d ");
        check([&] { editor.swapSides(A); }, "Swap yes and no of “a”", "Q:a A:e Q:b A:c A:d ");
        check([&] { editor.exchange(C, E); }, "Exchange “c” and “e”", "Q:a Q:b A:e A:d A:c ");
        check([&] { editor.swapAllSides(); }, "Swap every yes and no", "Q:a A:e Q:b A:d A:c ");
        check([&] { editor.move(C, E, "q", false); }, "Move “c”", "Q:a A:d Q:q A:e A:c ");
        check([&] { editor.move(C, A, "q", true); }, "Move “c”", "Q:q A:c Q:a A:d A:e ");
        check([&] { editor.move(E, D, "q", true); }, "Move “e”", "Q:b A:c Q:q A:e A:d ");
        check([&] { editor.move(B, E, "q", false); }, "Move “b”", "Q:q A:e Q:b A:c A:d ");
        check([&] { QVERIFY(editor.replace(B, QuestionTree("z"), "Paste")); }, "Paste", "Q:a A:z A:e ");
    }

    void whatWouldBreakTheTreeIsRefused() {
        TreeEditor editor;
        editor.reset(treeFrom("Q:a\nQ:b\nA:c\nA:d\nA:e"));
        editor.remove(0);
        editor.exchange(1, 2);
        editor.exchange(2, 0);
        editor.exchange(1, 1);
        editor.swapSides(2);
        editor.move(1, 2, "q", true);
        editor.move(2, 1, "q", true);
        editor.move(2, 4, " ", true);
        editor.insertQuestion(2, {" ", "q", true});
        QVERIFY(!editor.setText(2, " \n"));
        QVERIFY(editor.setText(2, "c "));
        QCOMPARE(editor.undoStack().count(), 0);
    }

    void aCopyDoesNotSeeLaterEdits() {
        TreeEditor editor;
        editor.reset(treeFrom(smallTreeFile()));
        const QuestionTree copy = editor.tree();
        editor.setText(2, "bat");
        editor.remove(4);
        QCOMPARE(TreeFormat::write(copy), smallTreeFile());
    }

    void randomEditsUndoToTheFirstBytes() {
        TreeEditor editor;
        QuestionTreeModel model(editor);
        const QAbstractItemModelTester tester(&model);
        editor.reset(treeFrom(smallTreeFile()));
        const QSignalSpy resets(&model, &QAbstractItemModel::modelReset);
        QUndoStack& stack = editor.undoStack();
        QList<QByteArray> history{smallTreeFile()};
        Random random(20);
        for (int step = 0; step < (longChecksWanted() ? 50'000 : 4000); ++step) {
            const NodeId watched = random.pick(nodesOf(editor.tree()));
            const QPersistentModelIndex index = model.indexOf(watched);
            const int before = stack.index();
            if (random.chance(0.3)) {
                random.chance(0.6) ? stack.undo() : stack.redo();
            } else if (editAtRandom(editor, model, random); stack.index() != before) {
                history.resize(stack.index());
                history.append(TreeFormat::write(editor.tree()));
            }
            QCOMPARE(TreeFormat::write(editor.tree()), history[stack.index()]);
            QVERIFY(isSound(editor.tree()));
            QCOMPARE(QModelIndex(index), editor.holds(watched) ? model.indexOf(watched) : QModelIndex());
        }
        QVERIFY(stack.index() > 1000);
        stack.setIndex(0);
        QCOMPARE(TreeFormat::write(editor.tree()), smallTreeFile());
        stack.setIndex(stack.count());
        QCOMPARE(TreeFormat::write(editor.tree()), history.last());
        QCOMPARE(resets.count(), 0);
    }

    void aDeepChainIsCopiedEditedAndUndone() {
        TreeEditor editor;
        const QuestionTreeModel model(editor);
        QVERIFY(editor.replace(0, chainTree(100'000), "Paste"));
        const NodeId last = nodeWithText(editor.tree(), "the last thing");
        const QPersistentModelIndex index = model.indexOf(last);
        editor.insertQuestion(last, {"more", "Is it more?", true});
        QCOMPARE(editor.tree().depth(), 100'001);
        QCOMPARE(index.parent().data(), "Is it more?");
        editor.undoStack().setIndex(0);
        QVERIFY(!index.isValid());
        QCOMPARE(TreeFormat::write(editor.tree()), "A:\ncomputer\n");
    }

    void findingsComeAsTheyAreScrolledTo() {
        const QuestionTree tree = chainTree(1200);
        FindingsModel model;
        model.setFindings(tree, searchTree(tree, "thing"), FindingsModel::Remark::Depth);
        QVERIFY(model.rowCount() < 1201);
        const QAbstractItemModelTester tester(&model);
        while (model.canFetchMore({}))
            model.fetchMore({});
        QCOMPARE(model.rowCount(), 1201);
        QCOMPARE(model.index(1200).data(FindingsModel::WhereRole), "No to “Is it number 1199?”");
        model.clear();
        QCOMPARE(model.rowCount(), 0);
    }
};

PARLOR_TEST(TreeEditorTest)

} // namespace parlor

#include "TreeEditorTest.moc"

#include "models/questions/workshop/gather/TreeMerge.h"

#include "models/questions/files/TreeFile.h"
#include "models/questions/workshop/gather/MergeModel.h"
#include "tests/models/questions/SampleTrees.h"
#include "tests/models/questions/workshop/Brackets.h"
#include "tests/models/questions/workshop/Pupils.h"
#include "tests/support/TestSupport.h"

#include <QAbstractItemModelTester>

namespace parlor {

class TreeMergeTest : public QObject {
    Q_OBJECT

    static TreeMerge mergeOf(const QList<QuestionTree>& trees) {
        TreeMerge merge;
        for (const QuestionTree& tree : trees)
            std::ignore = merge.add(tree, JobControl());
        return merge;
    }

    static TreeMerge mergeOf(const QString& trees) {
        QList<QuestionTree> parsed;
        for (const QString& tree : trees.split(" + "))
            parsed.append(fromBrackets(tree));
        return mergeOf(parsed);
    }

    static QuestionTree reworded(QuestionTree tree) {
        for (NodeId id = 0; id < tree.nodeCount(); ++id) {
            if (tree[id].isQuestion())
                tree.setText(id, "Say: " + tree[id].text);
        }
        return tree;
    }

private slots:
    void merges_data() {
        QTest::addColumn<QString>("trees");
        QTest::addColumn<QString>("merged");
        const auto add = [](const char* name, const QString& trees, const QString& merged) {
            QTest::newRow(name) << trees << merged;
        };
        add("two places", "A(P(cat,dog),car) + A(dog,Q(bus,car))", "A(P(cat,dog),Q(bus,car))");
        add("one place", "P(cat,dog) + Q(dog,fish)", "P(cat,Q(dog,fish))");
        add("into an answer", "dog + P(Q(cat,lion),dog)", "P(Q(cat,lion),dog)");
        add("nothing new", "P(Q(cat,lion),dog) + dog", "P(Q(cat,lion),dog)");
        add("other words", "P(cat,dog) + Q(a Cat,R(fox,dog))", "P(cat,R(fox,dog))");
        add("mirrored", "P(cat,dog) + Q(R(fox,dog),cat)", "P(cat,R(fox,dog))");
        add("sides swapped", "P(cat,dog) + P(R(fox,dog),cat)", "P(cat,R(fox,dog))");
        add("shared lesson below", "P(cat,dog) + Q(fish,R(cat,dog))", "Q(fish,P(cat,dog))");
        add("another order", "P(cat,Q(fox,dog)) + R(S(wolf,fox),T(cat,dog))", "P(cat,Q(S(wolf,fox),dog))");
        add("a question on top", "A(dog,car) + T(A(P(cat,dog),car),ghost)", "T(A(P(cat,dog),car),ghost)");
        add("a known thing elsewhere", "A(dog,car) + A(dog,P(dog,car))", "A(dog,P(dog,car))");
        add("a known thing on top", "T(dog,A(dog,car)) + A(P(cat,dog),car)", "T(dog,A(P(cat,dog),car))");
        add("a later tree has the question", "P(cat,dog) + P(lion,dog) + Q(cat,lion)", "P(Q(cat,lion),dog)");
    }

    void merges() {
        QFETCH(QString, trees);
        const TreeMerge merge = mergeOf(trees);
        QTEST(brackets(merge.finish().tree), "merged");
        QVERIFY(merge.gaps().isEmpty());
    }

    void asksWhereNoAnswerIsShared() {
        const TreeMerge merge = mergeOf("P(cat,dog) + P(Q(lion,tiger),R(fox,dog))");
        QCOMPARE(merge.gaps().size(), 1);
        const MergeGap gap = merge.gaps().first();
        QCOMPARE(gap.source, 1);
        QCOMPARE(gap.added.firstAnswers, QStringList({"lion", "tiger"}));
        QCOMPARE(gap.present.firstAnswers, QStringList{"cat"});
        const MergedTree without = merge.finish();
        QCOMPARE(brackets(without.tree), "P(cat,R(fox,dog))");
        QCOMPARE(without.shares[1].added, QStringList{"fox"});
        QCOMPARE(without.shares[1].leftOut, QStringList({"lion", "tiger"}));
        QCOMPARE(brackets(merge.finish({{" Small? ", false}}).tree), "P(Small?(cat,Q(lion,tiger)),R(fox,dog))");
    }

    void hidesNoAnswerBehindARepeatedQuestion() {
        const TreeMerge merge = mergeOf("P(cat,dog) + Q(fish,R(ant,P(lion,dog)))");
        QCOMPARE(brackets(merge.finish({{"Big?", true}}).tree), "P(Big?(lion,cat),Q(fish,R(ant,dog)))");
    }

    void copiesOfOneStartMergeWithoutHelp() {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            const QuestionTree start = balancedTree(1 + random.below(6));
            QList<QuestionTree> copies;
            QStringList taught;
            for (int pupil = 0; pupil < 6; ++pupil) {
                copies.append(taughtCopy(start, random, random.below(8), round % 2 == 0 ? 12 : 1'000'000));
                taught += sortedAnswers(copies.last());
                QCOMPARE(brackets(mergeOf({copies.last(), copies.last()}).finish().tree), brackets(copies.last()));
            }
            const TreeMerge merge = mergeOf(copies);
            QVERIFY(merge.gaps().isEmpty());
            const QuestionTree merged = merge.finish().tree;
            QStringList answers = sortedAnswers(merged);
            taught.sort();
            taught.removeDuplicates();
            if (round % 2 == 0)
                answers.removeDuplicates();
            else
                QCOMPARE(brackets(mergeOf(QList{merged} + copies).finish().tree), brackets(merged));
            QCOMPARE(answers, taught);
        }
    }

    void aDeepChainMergesWithItsMirrorInOtherWords() {
        const QuestionTree chain = chainTree(20'000);
        QuestionTree mirror = chain;
        mirror.swapAllSides();
        QCOMPARE(TreeFormat::write(mergeOf({chain, mirror, reworded(mirror)}).finish().tree), TreeFormat::write(chain));
    }

    void thePublicTreeGainsEveryLesson() {
        REQUIRE_REFERENCE_DATA();
        const QuestionTree start = TreeFile(referenceFile("questions/uw-big-questions.txt")).read()->tree;
        QuestionTree mirror = start;
        mirror.swapAllSides();
        for (const QuestionTree& same : {start, reworded(start), mirror}) {
            const MergedTree merged = mergeOf({start, same}).finish();
            QCOMPARE(merged.shares[1].added + merged.shares[1].leftOut, QStringList());
            QCOMPARE(TreeFormat::write(merged.tree), TreeFormat::write(start));
        }
        Random random(2);
        QList<QuestionTree> copies;
        while (copies.size() < 5)
            copies.append(taughtCopy(start, random, 20, 1'000'000'000));
        QCOMPARE(mergeOf(copies).finish().tree.answerCount(), start.answerCount() + 100);
    }

    void theModelSaysWhatEachFileAdds() {
        const QTemporaryDir folder;
        const auto file = [&](const QString& name, const QString& tree) {
            return writeFile(folder.filePath(name), TreeFormat::write(fromBrackets(tree)));
        };
        MergeModel model(QuestionTree(),
                         {file("a.txt", "P(cat,dog)"), writeFile(folder.filePath("b.txt"), "Q:\nBig?\n"),
                          file("c.txt", "dog"), file("d.txt", "P(lion,dog)")});
        const QAbstractItemModelTester tester(&model);
        const auto detail = [&](int row) { return model.index(row, MergeModel::DetailColumn).data().toString(); };
        QTRY_VERIFY(model.merged());
        QCOMPARE(detail(0), "cat, dog");
        VERIFY_CONTAINS(detail(1), "Not merged. Line ");
        QCOMPARE(detail(2), "Nothing new");
        QCOMPARE(detail(3), "Left out, for want of a question: lion");
        QCOMPARE(model.fileOf(model.gaps().first()), "d.txt");
        model.setParting(0, {"Big?", true});
        QTRY_COMPARE(detail(3), "lion");
        QCOMPARE(brackets(model.merged()->tree), "P(Big?(lion,cat),dog)");
    }
};

PARLOR_TEST(TreeMergeTest)

} // namespace parlor

#include "TreeMergeTest.moc"

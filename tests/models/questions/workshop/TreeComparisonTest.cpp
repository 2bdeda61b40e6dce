#include "models/questions/workshop/gather/TreeComparison.h"

#include "models/questions/workshop/gather/ComparisonModel.h"
#include "tests/models/questions/SampleTrees.h"
#include "tests/models/questions/workshop/Brackets.h"
#include "tests/models/questions/workshop/Pupils.h"
#include "tests/support/TestSupport.h"

#include <QAbstractItemModelTester>

namespace parlor {

class TreeComparisonTest : public QObject {
    Q_OBJECT

    using Mark = TreeComparison::Mark;

private slots:
    void marks_data() {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("outline");
        QTest::newRow("equal") << "P(cat,dog)" << "P(cat,dog)" << "P cat dog";
        QTest::newRow("added") << "P(cat,dog)" << "P(cat,Q(dog,fox))" << "P cat +Q dog +fox";
        QTest::newRow("removed") << "T(ghost,P(cat,dog))" << "P(cat,dog)" << "-T -ghost P cat dog";
        QTest::newRow("question") << "P(cat,dog)" << "Q(cat,dog)" << "P>Q cat dog";
        QTest::newRow("answers") << "P(cat,dgo)" << "P(Cat,dog)" << "P cat>Cat dgo>dog";
        QTest::newRow("swapped") << "P(cat,dog)" << "P(dog,cat)" << "P! dog cat";
        QTest::newRow("replaced") << "P(cat,dog)" << "P(Q(ant,bee),dog)" << "P -cat +Q +ant +bee dog";
    }

    void marks() {
        QFETCH(QString, first);
        QFETCH(QString, second);
        QStringList words;
        for (const auto& line : TreeComparison::of(fromBrackets(first), fromBrackets(second), JobControl()).lines) {
            const QStringList prefixes{"", "+", "-", line.oldText + '>'};
            words.append(prefixes[static_cast<int>(line.mark)] + line.text + (line.isSwapped ? "!" : ""));
        }
        QTEST(words.join(' '), "outline");
    }

    void accountsForEveryAnswerOfBoth() {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            const QuestionTree start = balancedTree(1 + random.below(round + 1));
            const QuestionTree first = taughtCopy(start, random, random.below(9), 9);
            const QuestionTree second = taughtCopy(start, random, random.below(9), 9);
            const TreeComparison comparison = TreeComparison::of(first, second, JobControl());
            int answers = 0;
            for (const TreeComparison::Line& line : comparison.lines)
                answers += line.isQuestion ? line.foldedAnswers : 1;
            QCOMPARE(answers - comparison.addedAnswers, first.answerCount());
            QCOMPARE(answers - comparison.removedAnswers, second.answerCount());
        }
    }

    void theModelFoldsWhatIsEqualAndWalksTheRest() {
        const QTemporaryDir folder;
        const QuestionTree tree = balancedTree(1024);
        QuestionTree other = tree;
        other.learn(10, {"cat", "Does it purr?", false});
        other.setText(tree.nodeCount() - 1, "dog");
        ComparisonModel model(tree, writeFile(folder.filePath("other.txt"), TreeFormat::write(other)));
        const QAbstractItemModelTester tester(&model);
        QTRY_COMPARE(model.rowCount(), 41);
        QCOMPARE(model.summary(), "1 answer(s) added · 1 text(s) changed");
        QCOMPARE(model.nextDifference(-1, true), 10);
        QCOMPARE(model.index(10, 0).data(), "yes: Does it purr?");
        QCOMPARE(model.nextDifference(10, false), 40);
        QCOMPARE(model.nextDifference(40, true), 10);
        QCOMPARE(model.index(40, 1).data(), "was “thing 2046”");
    }
};

PARLOR_TEST(TreeComparisonTest)

} // namespace parlor

#include "TreeComparisonTest.moc"

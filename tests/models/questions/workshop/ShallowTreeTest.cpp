#include "models/questions/workshop/ShallowTree.h"

#include "models/common/Random.h"
#include "tests/models/questions/workshop/Brackets.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class ShallowTreeTest : public QObject {
    Q_OBJECT

    using Cell = Traits::Cell;

    /// A row of y, n and ? for each thing. The things are t0, t1 and so on, and the questions q0, q1.
    static Traits traitsOf(const QStringList& rows) {
        const auto numbered = [](const QString& prefix, qsizetype count) {
            QStringList names;
            while (names.size() < count)
                names.append(prefix + QString::number(names.size()));
            return names;
        };
        Traits traits(numbered("t", rows.size()), numbered("q", rows.first().size()));
        for (int thing = 0; thing < rows.size(); ++thing) {
            for (int question = 0; question < rows[thing].size(); ++question)
                traits.set(thing, question, static_cast<Cell>(QString("?yn").indexOf(rows[thing][question])));
        }
        return traits;
    }

    static BuiltTree build(const QStringList& rows, const BuildOptions& options = {}) {
        JobControl control;
        return *buildShallowTree(traitsOf(rows), options, control);
    }

    static QStringList randomRows(Random& random, int things, int questions, const QString& letters) {
        QStringList rows(things);
        for (QString& row : rows) {
            while (row.size() < questions)
                row += random.pick(letters);
        }
        return rows;
    }

    /// The least sum of depths, by trying every tree.
    static int leastDepthSum(const QStringList& rows) {
        const int count = static_cast<int>(rows.size());
        int least = count * (count + 1) / 2 - 1;
        for (int question = 0; count > 2 && question < rows.first().size(); ++question) {
            std::array<QStringList, 2> sides;
            for (const QString& row : rows)
                sides.at(row[question] == 'y' ? 1 : 0).append(row);
            if (!sides[0].isEmpty() && !sides[1].isEmpty())
                least = std::min(least, count + leastDepthSum(sides[0]) + leastDepthSum(sides[1]));
        }
        return least;
    }

private slots:
    void takesTheEvenQuestionFirst() {
        const BuiltTree built = build({"yyn", "nyn", "nny", "nnn"});
        QCOMPARE(brackets(built.tree), "q1(q0(t0,t1),q2(t2,t3))");
        QCOMPARE(built.averageDepth, 2.0);
        QVERIFY(built.alike.empty());
    }

    void keepsThingsThatNothingTellsApart() {
        const BuiltTree built = build({"y", "n", "y"});
        QCOMPARE(brackets(built.tree), "q0(Is it t0?(t0,t2),t1)");
        QCOMPARE(built.alike, (std::vector<std::vector<int>>{{0, 2}}));
    }

    void putsAThingWithNoReplyOnBothSides() {
        const QStringList rows{"yy", "ny", "?n", "yn", "nn"};
        QCOMPARE(sortedAnswers(build(rows).tree).count("t2"), 2);
        QCOMPARE(sortedAnswers(build(rows, {.maxCopies = 1}).tree).count("t2"), 1);
        QCOMPARE(brackets(build(rows, {.maxCopies = 0}).tree), "q1(q0(t0,t1),Is it t2?(t2,Is it t3?(t3,t4)))");
    }

    void stopsAtEightCopies() {
        Random random(1);
        const QStringList rows = randomRows(random, 100, 20, "yn") << QString(20, '?');
        QCOMPARE(sortedAnswers(build(rows).tree).count("t100"), 8);
    }

    void everyPathAgreesWithTheReplies() {
        Random random(2);
        for (int round = 0; round < 100; ++round) {
            const QStringList rows =
                randomRows(random, 1 + random.below(90), 1 + random.below(12), round % 2 == 0 ? "ynn" : "yynnn?");
            const QuestionTree tree = build(rows).tree;
            QStringList answers = sortedAnswers(tree);
            answers.removeDuplicates();
            QCOMPARE(answers.size(), rows.size());
            for (NodeId id = 0; id < tree.nodeCount(); ++id) {
                for (NodeId step = id; !tree[id].isQuestion() && step != tree.root(); step = tree[step].parent) {
                    const QString& question = tree[tree[step].parent].text;
                    if (question.startsWith('q'))
                        QVERIFY(rows[tree[id].text.mid(1).toInt()][question.mid(1).toInt()] !=
                                (tree.isYes(step) ? 'n' : 'y'));
                }
            }
        }
    }

    void comesWithinAHundredthOfTheBestTree() {
        Random random(3);
        double found = 0;
        double best = 0;
        for (int round = 0; round < 40; ++round) {
            QStringList rows = randomRows(random, 14, 7, "ynn");
            rows.removeDuplicates();
            found += build(rows).averageDepth * static_cast<double>(rows.size());
            best += leastDepthSum(rows);
        }
        QVERIFY2(found <= 1.01 * best, qPrintable(QString::number(found / best)));
    }

    void stopsOnRequest() {
        JobControl control;
        control.stop = true;
        QVERIFY(!buildShallowTree(traitsOf({"y", "n"}), {}, control));
    }
};

PARLOR_TEST(ShallowTreeTest)

} // namespace parlor

#include "ShallowTreeTest.moc"

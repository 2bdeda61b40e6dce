#include "models/common/Random.h"
#include "models/questions/files/TreeFile.h"
#include "models/questions/tidy/Rebuild.h"
#include "models/questions/tidy/Remedies.h"
#include "models/questions/tidy/Replacement.h"
#include "models/questions/tidy/ReplyGridModel.h"
#include "models/questions/tree/TextKeys.h"
#include "tests/models/questions/SampleTrees.h"
#include "tests/support/TestSupport.h"

#include <QAbstractItemModelTester>

namespace parlor {

class TidyTest : public QObject {
    Q_OBJECT

    static constexpr int questionsInPool = 6;

    /// Its questions are the digits below questionsInPool, and its answers few, so that both repeat.
    static QuestionTree untidyTree(Random& random) {
        QuestionTree tree("thing 0");
        std::vector<NodeId> answers{tree.root()};
        for (int lesson = random.below(25); lesson > 0; --lesson) {
            const NodeId old = random.pick(answers);
            tree.learn(old, {"thing " + QString::number(random.below(8)),
                             QString::number(random.below(questionsInPool)), random.chance(0.5)});
            answers.push_back(tree.sibling(old));
        }
        return tree;
    }

    /// Bit N of `replies` answers the question "N".
    static NodeId guessFor(const QuestionTree& tree, int replies) {
        NodeId id = tree.root();
        while (tree[id].isQuestion())
            id = tree[id].child((replies >> tree[id].text.toInt() & 1) != 0);
        return id;
    }

    static QStringList sortedAnswers(const QuestionTree& tree, const std::vector<Finding>& more = {},
                                     const QuestionTree& treeOfMore = QuestionTree()) {
        QStringList answers;
        tree.walk(tree.root(), [&](NodeId id, int) {
            if (!tree[id].isQuestion())
                answers.append(textKey(tree[id].text));
            return true;
        });
        for (const Finding& answer : more)
            answers.append(textKey(treeOfMore[answer.node].text));
        answers.sort();
        return answers;
    }

    /// The list names just what goes, and tells rightly what is left of each.
    static void checkList(const QuestionTree& before, const TreeChange& change) {
        QCOMPARE(sortedAnswers(change.tree, change.touched, before), sortedAnswers(before));
        const QStringList left = sortedAnswers(change.tree);
        QCOMPARE(change.tree.answerCount(), left.size());
        QCOMPARE(change.tree.depth(), treeFrom(TreeFormat::write(change.tree)).depth());
        for (const Finding& answer : change.touched)
            QCOMPARE(answer.number, std::ssize(std::ranges::equal_range(left, textKey(before[answer.node].text))));
    }

    JobControl m_control;

private slots:
    void oneRepeatIsMended() {
        const QuestionTree tree = treeFrom("Q:Big?\nQ:Red?\nA:Dog\nQ:big\nA:cat\nA:dog\nQ:Red?\nA:ant\nA:DOG.");
        QCOMPARE(CheckUp::of(tree).repeatedAnswerCount, 1);
        QCOMPARE(oneLine(keepOnly(tree, 5, m_control).tree), "Big?|big|cat|dog|ant");
        QCOMPARE(oneLine(dropRepeatedQuestion(tree, 3, m_control).tree), "Big?|Red?|Dog|cat|Red?|ant|DOG.");
        QVERIFY(dropRepeatedQuestion(tree, 1, m_control).touched.empty());
        QVERIFY(keepOnly(tree, 4, m_control).touched.empty());
    }

    void droppingRepeatedQuestionsChangesNoGuess() {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            const QuestionTree tree = untidyTree(random);
            const TreeChange change = dropRepeatedQuestions(tree, m_control);
            checkList(tree, change);
            QVERIFY(CheckUp::of(change.tree).repeatedQuestions.empty());
            for (int replies = 0; replies < 1 << questionsInPool; ++replies)
                QCOMPARE(guessFor(change.tree, replies), guessFor(tree, replies));
        }
    }

    void keepingOneOfEachLeavesEveryThingThatCouldBeGuessed() {
        const auto guessable = [](const QuestionTree& tree) {
            QSet<QString> things;
            for (int replies = 0; replies < 1 << questionsInPool; ++replies)
                things.insert(tree[guessFor(tree, replies)].text);
            return things;
        };
        Random random(2);
        for (int round = 0; round < 300; ++round) {
            const QuestionTree tree = untidyTree(random);
            const TreeChange change = keepOneOfEach(tree, m_control);
            checkList(tree, change);
            QCOMPARE(CheckUp::of(change.tree).repeatedAnswerCount, 0);
            QCOMPARE(std::ranges::count(change.touched, 0, &Finding::number), 0);
            QVERIFY(guessable(change.tree).contains(guessable(tree)));
        }
    }

    void aRebuildKeepsEveryAnswerAndNeverDeepens() {
        Random random(3);
        int shallower = 0;
        for (int round = 0; round < 300; ++round) {
            const QuestionTree tree = untidyTree(random);
            const Rebuild rebuild = *Rebuild::of(tree, tree.root(), m_control);
            QCOMPARE(sortedAnswers(rebuild.change.tree), sortedAnswers(tree));
            QVERIFY(!oneLine(rebuild.change.tree).contains("Is it"));
            QVERIFY(rebuild.change.touched.empty() ? rebuild.after.sum == rebuild.before.sum
                                                   : rebuild.after.sum < rebuild.before.sum);
            shallower += rebuild.change.touched.empty() ? 0 : 1;
        }
        QVERIFY(shallower > 10);
        QVERIFY(Rebuild::of(chainTree(150), 0, m_control)->change.touched.empty());
        VERIFY_CONTAINS(Rebuild::of(chainTree(3000), 0, m_control).error(), "too large");
    }

    void anAnswersOtherPlaceLendsItsReplies() {
        const QuestionTree tree = treeFrom("Q:Pet?\nQ:Barks?\nA:dog\nQ:Furry?\nA:cat\nQ:Swims?\nA:fish\nA:parrot\n"
                                           "Q:Furry?\nA:dog\nA:snake");
        const Rebuild rebuild = *Rebuild::of(tree, tree.root(), m_control);
        QCOMPARE(oneLine(rebuild.change.tree), "Furry?|Pet?|Barks?|dog|cat|dog|Pet?|Swims?|fish|parrot|snake");
        QCOMPARE(rebuild.before.sum - rebuild.after.sum, 1);
    }

    void thePersonsRepliesLetAQuestionMoveUp() {
        const QuestionTree tree = treeFrom("Q:Barks?\nA:dog\nQ:Furry?\nA:cat\nQ:Swims?\nA:fish\nA:parrot");
        ReplyGridModel replies(tree, tree.root());
        const QAbstractItemModelTester tester(&replies);
        QVERIFY(Rebuild::from(replies.traits(), tree, tree.root(), m_control).change.touched.empty());
        replies.setReply(replies.index(0, 0), Traits::Cell::No);
        QCOMPARE(replies.index(0, 0).data(), "yes");
        replies.setReply(replies.index(1, 0), Traits::Cell::Yes);
        const Rebuild rebuild = Rebuild::from(replies.traits(), tree, tree.root(), m_control);
        QCOMPARE(oneLine(rebuild.change.tree), "Furry?|Barks?|dog|cat|Swims?|fish|parrot");
        QCOMPARE(rebuild.before.average(), 2.25);
        QCOMPARE(rebuild.after.average(), 2.0);
    }

    void textsAreReplacedLetterForLetter() {
        const QuestionTree tree = treeFrom("Q:Cat or cat.?\nA:caterpillar\nA:écat cat");
        const auto replaced = [&](const Replacement& what) {
            const Result<TreeChange> change = what.in(tree, m_control);
            return change ? oneLine(change->tree) : change.error();
        };
        QCOMPARE(replaced({"cat", "\\1%1"}), "\\1%1 or \\1%1.?|\\1%1erpillar|é\\1%1 \\1%1");
        QCOMPARE(replaced({"cat", "catcat", true, true}), "Cat or catcat.?|caterpillar|écat catcat");
        QCOMPARE(replaced({".", ""}), "Cat or cat?|caterpillar|écat cat");
        QCOMPARE(replaced({"ÉCAT", ""}), "Cat or cat.?|caterpillar|cat");
        QCOMPARE(replaced({"", "x"}), oneLine(tree));
        VERIFY_CONTAINS(replaced({"caterpillar", " "}), "Nothing would be left of “caterpillar”.");
        VERIFY_CONTAINS(replaced({"a", QString(6000, u'x')}), "would grow past");
    }

    void thePublicTreeIsTidied() {
        REQUIRE_REFERENCE_DATA();
        const QuestionTree tree = TreeFile(referenceFile("questions/uw-big-questions.txt")).read()->tree;
        QCOMPARE(CheckUp::of(tree).repeatedAnswerCount, 1033);
        const Rebuild rebuild = *Rebuild::of(tree, tree.root(), m_control);
        QCOMPARE(sortedAnswers(rebuild.change.tree), sortedAnswers(tree));
        QVERIFY(rebuild.after.sum < rebuild.before.sum);
        const TreeChange single = keepOneOfEach(tree, m_control);
        checkList(tree, single);
        QCOMPARE(single.tree.answerCount(), 3147);
        const TreeChange tidy = dropRepeatedQuestions(single.tree, m_control);
        checkList(single.tree, tidy);
        QVERIFY(CheckUp::of(tidy.tree).repeatedQuestions.empty());
    }
};

PARLOR_TEST(TidyTest)

} // namespace parlor

#include "TidyTest.moc"

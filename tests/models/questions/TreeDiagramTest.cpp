#include "models/common/Random.h"
#include "models/questions/diagram/AverageDepth.h"
#include "models/questions/diagram/TreeKey.h"
#include "models/questions/diagram/TreeLayout.h"
#include "tests/models/questions/SampleTrees.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class TreeDiagramTest : public QObject {
    Q_OBJECT

    static QuestionTree grownByChance(Random& random, int answers) {
        QuestionTree tree("thing 0");
        for (int number = 1; number < answers; ++number) {
            NodeId id = tree.root();
            while (tree[id].isQuestion())
                id = tree[id].child(random.below(2) == 0);
            tree.learn(id,
                       {"thing " + QString::number(number), QString("Is it %1?").arg(number), random.below(2) == 0});
        }
        return tree;
    }

    static TreeLayout::Rules squares(const std::function<bool(NodeId)>& isOpen) {
        return {TreeDirection::TopDown, 10, 10, isOpen, [](NodeId, bool) { return QSizeF(10, 10); }};
    }

private slots:
    void boxesNeverTouchAndQuestionsLieMidway() {
        Random random(14);
        for (int round = 0; round < 40; ++round) {
            const QuestionTree tree = grownByChance(random, 1 + round * 2);
            const bool isTopDown = round % 2 == 0;
            const TreeLayout layout(tree, tree.root(),
                                    {isTopDown ? TreeDirection::TopDown : TreeDirection::LeftToRight, 20, 8,
                                     [](NodeId id) { return id % 11 != 10; },
                                     [](NodeId id, bool) { return QSizeF(20 + id * 37 % 90, 10 + id * 13 % 40); }});
            const auto& places = layout.places();
            const auto across = [&](int index) {
                return isTopDown ? places[index].box.center().x() : places[index].box.center().y();
            };
            QRectF bounds;
            for (int index = 0; index < std::ssize(places); ++index) {
                const TreeLayout::Place& place = places[index];
                bounds |= place.box;
                QCOMPARE(layout.find(place.node), &place);
                for (int other = 0; other < index; ++other)
                    QVERIFY(!place.box.adjusted(-7.9, -7.9, 7.9, 7.9).intersects(places[other].box));
                if (index > 0 && places[index - 1].level == place.level)
                    QVERIFY(across(index - 1) < across(index));
                if (place.yes != TreeLayout::none) {
                    QCOMPARE(places[place.yes].node, tree[place.node].yes);
                    QCOMPARE(across(index), (across(place.yes) + across(place.yes + 1)) / 2);
                }
            }
            QCOMPARE(bounds.toRect(), QRectF({}, layout.size()).toRect());
        }
    }

    void aBranchTucksUnderAShallowNeighbour() {
        const QuestionTree tree = chainTree(3);
        // Four answers side by side would take 70.
        QCOMPARE(TreeLayout(tree, tree.root(), squares([](NodeId) { return true; })).size(), QSizeF(50, 70));
    }

    void whatIsFoldedIsNeverVisited() {
        const QuestionTree tree = balancedTree(20'000);
        int asked = 0;
        const TreeLayout layout(tree, tree.root(), squares([&](NodeId id) {
                                    ++asked;
                                    return id == tree.root();
                                }));
        QCOMPARE(layout.places().size(), 3U);
        QCOMPARE(asked, 3);
    }

    void aDeepChainIsLaidOut() {
        const QuestionTree tree = chainTree(30'000);
        QCOMPARE(TreeLayout(tree, tree.root(), squares([](NodeId) { return true; })).size().height(), 600'010);
    }

    void theKeyHasTwoLeadsAQuestion() {
        QCOMPARE(
            treeAsKey(treeFrom("Q:Has feathers\nQ:Can %1\tfly?\nA:owl\nA:emu\nQ:会叫吗？\nA:dog\nA:<b>")),
            "1a. Has feathers: go to 2\n1b. Otherwise: go to 3\n2a. Can %1 fly? Yes: owl\n2b. Can %1 fly? No: emu\n"
            "3a. 会叫吗？ Yes: dog\n3b. 会叫吗？ No: <b>\n");
        QCOMPARE(treeAsKey(QuestionTree()), "1. computer\n");
    }

    void followingTheKeyOfABranchReachesEachAnswer() {
        Random random(3);
        const QuestionTree tree = grownByChance(random, 200);
        const NodeId top = tree[tree.root()].no;
        const TreeKey key(tree, top);
        QCOMPARE(key.coupletCount(), tree[top].answers - 1);
        for (std::vector<std::pair<NodeId, int>> pending{{top, 1}}; !pending.empty();) {
            const auto [id, number] = pending.back();
            pending.pop_back();
            for (const bool isYes : {true, false}) {
                const TreeKey::Lead lead = key.couplet(number - 1).at(isYes ? 0 : 1);
                const NodeId side = tree[id].child(isYes);
                QCOMPARE(lead.text, tree[id].text + (isYes ? " Yes" : " No"));
                if (tree[side].isQuestion())
                    pending.emplace_back(side, lead.target.section(u' ', -1).toInt());
                else
                    QCOMPARE(lead.target, tree[side].text);
            }
        }
    }

    void theMostEvenTreeHasTheLeastAverageDepth() {
        QCOMPARE(averageDepth(chainTree(3)), 2.25);
        QCOMPARE(leastAverageDepth(4), 2.0);
        for (int answers = 1; answers <= 70; ++answers)
            QCOMPARE(leastAverageDepth(answers), averageDepth(balancedTree(answers)));
    }
};

PARLOR_TEST(TreeDiagramTest)

} // namespace parlor

#include "TreeDiagramTest.moc"

#include "models/questions/workshop/WorldTree.h"

#include "tests/models/questions/SampleTrees.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class WorldTreeTest : public QObject {
    Q_OBJECT

private slots:
    void thirtyAnimalsInGerman() {
        const World& world = *shippedWorld();
        JobControl control;
        const BuiltTree built = *buildWorldTree(world, {"animals", 30, WorldLanguage::German}, control);
        const QuestionTree& tree = built.tree;
        QCOMPARE(tree.answerCount(), 30);
        QVERIFY(built.alike.empty());
        QVERIFY(built.averageDepth < 5.2);
        QCOMPARE(nodeWithText(tree, "Vogel"), noNode);
        QSet<QString> kinds;
        for (const int place : world.thingsOf("animals", 1)) {
            const Thing& thing = world.things[place];
            const NodeId answer = nodeWithText(tree, thing.name.in(WorldLanguage::German).word);
            for (NodeId id = answer; id != noNode && id != tree.root(); id = tree[id].parent) {
                kinds.insert(thing.kind);
                const auto question = std::ranges::find(world.questions, tree[tree[id].parent].text,
                                                        [](const WorldQuestion& each) { return each.text[1]; });
                QVERIFY(question != world.questions.end());
                QVERIFY(leaningOf(thing.replies[question - world.questions.begin()]) * (tree.isYes(id) ? 1 : -1) >= 0);
            }
        }
        QVERIFY(kinds.size() >= 5);
    }

    void namesAreShortWhereTheyCanBe() {
        JobControl control;
        QVERIFY(!TreeFormat::write(buildWorldTree(*shippedWorld(), {"animals", 30}, control)->tree).contains('('));
    }

    void endsWithWhatTheWorldHas() {
        const World& world = *shippedWorld();
        JobControl control;
        QCOMPARE(buildWorldTree(world, {{}, 1'000'000}, control)->tree.answerCount(), world.things.size());
        QVERIFY(!buildWorldTree(world, {"no such kind"}, control));
    }
};

PARLOR_TEST(WorldTreeTest)

} // namespace parlor

#include "WorldTreeTest.moc"

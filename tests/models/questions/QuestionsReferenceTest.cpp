#include "models/questions/files/TreeFile.h"
#include "tests/models/questions/FalliblePerson.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class QuestionsReferenceTest : public QObject {
    Q_OBJECT

    static Result<ParsedTree> publicTree(const QString& name) {
        return TreeFile(referenceFile("questions/" + name + ".txt")).read();
    }

private slots:
    void init() { REQUIRE_REFERENCE_DATA(); }

    void publicTreesAreRead_data() {
        QTest::addColumn<int>("answers");
        QTest::addColumn<QString>("firstAnswer");
        QTest::newRow("mines-hash-starter") << 5 << "zebra";
        QTest::newRow("stanford-questions") << 8 << "bird";
        QTest::newRow("student-crlf") << 4 << "rabbit";
        QTest::newRow("student-inline-no-qmarks") << 6 << "Jedi";
        QTest::newRow("student-trailing-spaces") << 7 << "bird";
        QTest::newRow("uw-single-leaf") << 1 << "computer";
        QTest::newRow("uw-spec-questions") << 6 << "bird";
    }

    void publicTreesAreRead() {
        const Result<ParsedTree> parsed = publicTree(QTest::currentDataTag());
        QVERIFY2(parsed, qPrintable(parsed.error()));
        QTEST(parsed->tree.answerCount(), "answers");
        QTEST(parsed->tree[answersOf(parsed->tree).front()].text, "firstAnswer");
    }

    void theBigTreeIsReadAndItsCorruptCopyRefused() {
        const QuestionTree tree = publicTree("uw-big-questions")->tree;
        QCOMPARE(tree.answerCount(), 9942);
        QCOMPARE(tree.depth(), 52);
        QVERIFY(TreeFormat::write(publicTree("uw-big-crlf-spacetag")->tree) == TreeFormat::write(tree));
        VERIFY_CONTAINS(publicTree("uw-big-corrupt-4-tags-flipped").error(), "the tree ends early");
    }

    void mostGamesWithASlipAreWon() {
        QuestionsGame begun(publicTree("uw-big-questions")->tree);
        begun.start({true, 40});
        const std::vector<NodeId> answers = answersOf(begun.tree());
        Random random(3);
        int won = 0;
        for (int round = 0; round < 100; ++round) {
            FalliblePerson person(begun.tree(), random.pick(answers), round);
            person.slipAt(random.below(person.depth()));
            QuestionsGame game = begun;
            won += person.play(game) ? 1 : 0;
        }
        QVERIFY2(won >= 65, qPrintable(QString::number(won)));
    }
};

PARLOR_TEST(QuestionsReferenceTest)

} // namespace parlor

#include "QuestionsReferenceTest.moc"

#include "models/common/Random.h"
#include "models/questions/files/TreeFile.h"
#include "tests/models/questions/SampleTrees.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class TreeRepairTest : public QObject {
    Q_OBJECT

    /// Such as "Q:Big?|A:cow|A:ant".
    static QString inOneLine(const QuestionTree& tree) {
        return QString::fromUtf8(TreeFormat::write(tree)).replace(":\n", ":").trimmed().replace('\n', '|');
    }

private slots:
    void theNearestTreeIsFound_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("tree");
        QTest::addColumn<QString>("changes");
        const auto row = [](const char* name, const QByteArray& file, const char* tree, const char* changes) {
            QTest::newRow(name) << file << tree << changes;
        };
        const char* whole = "Q:Big?|A:cow|A:ant";
        row("whole", "Q:Big?\nA:cow\nA:ant", whole, "");
        row("answer tagged Q", "Q:Big?\nQ:cow\nA:ant", whole, "Line 2: the question \"cow\" becomes an answer.");
        row("question tagged A", "A:Big?\nA:cow\nA:ant", whole, "Line 1: the answer \"Big?\" becomes a question.");
        row("tag lost", "Q:\nBig?\ncow\nA:\nant", whole, "Line 3: \"cow\" has no Q: or A: tag, and becomes an answer.");
        row("first tag mistyped", "Mine\nQ;Big?\nA:cow\nA:ant", whole,
            "Line 2: \"Big?\" has no Q: or A: tag, and becomes a question.");
        row("text lost", "Q:\nBig?\nA:\nA:\nant", "Q:Big?|A:(missing answer)|A:ant",
            "Line 3: the tag has no text, and gets \"(missing answer)\".");
        row("cut short", "Q:Big?\nQ:Red?\nA:bus\nA:cow", "Q:Big?|Q:Red?|A:bus|A:cow|A:(missing answer)",
            "Line 4: \"Big?\" gets \"(missing answer)\" on its empty no side.");
        row("two trees", "Q:Big?\nA:cow\nA:ant\nQ:Red?\nA:rose\nA:moss",
            "Q:(missing question)|Q:Big?|A:cow|A:ant|Q:Red?|A:rose|A:moss",
            "Line 1: \"(missing question)\" is put above \"Big?\", to join it to what follows.");
        row("stray line", "Q:Big?\nnote\nA:cow\nA:ant", "Q:Big?|Q:(missing question)|A:note|A:cow|A:ant",
            "Line 2: \"(missing question)\" is put above \"note\", to join it to what follows.|"
            "Line 2: \"note\" has no Q: or A: tag, and becomes an answer.");
        row("question mark lost", "Is it big?\nIs it red\nbus\ncow\nIs it wet?\nfish\nant",
            "Q:Is it big?|Q:Is it red|A:bus|A:cow|Q:Is it wet?|A:fish|A:ant",
            "Line 2: the answer \"Is it red\" becomes a question.");
        row("one side in JSON", R"({"q":"Big?","no":"ant"})", "Q:Big?|A:(missing answer)|A:ant",
            "Line 1: \"Big?\" gets \"(missing answer)\" on its empty yes side.");
    }

    void theNearestTreeIsFound() {
        QFETCH(const QByteArray, file);
        const Result<RepairedTree> repaired = TreeFormat::repair(file);
        QVERIFY2(repaired, qPrintable(repaired.error()));
        QTEST(inOneLine(repaired->parsed.tree), "tree");
        QTEST(repaired->changes.join('|'), "changes");
    }

    void whatIsNoTreeIsNotRepaired() {
        for (const char* file : {"", "just words", "{\"a\":", "Q:caf\xe9"})
            QCOMPARE(TreeFormat::repair(file).error(), TreeFormat::read(file).error());
    }

    void wrongTagsAreFoundAgain() {
        const QByteArray whole = TreeFormat::write(balancedTree(200));
        Random random(4);
        for (const char wrong : QByteArray("QA").repeated(15)) {
            QByteArrayList lines = whole.split('\n');
            for (int flips = 1 + random.below(5); flips > 0; --flips)
                lines[qsizetype{2} * random.below(399)][0] = wrong;
            QVERIFY(TreeFormat::write(TreeFormat::repair(lines.join('\n'))->parsed.tree) == whole);
        }
    }

    void noDamageLosesAText() {
        Random random(5);
        for (int round = 0; round < 300; ++round) {
            QByteArrayList lines = TreeFormat::write(balancedTree(2 + round % 20)).trimmed().split('\n');
            for (int faults = 1 + random.below(3); faults > 0; --faults) {
                const int line = 1 + random.below(static_cast<int>(lines.size()) - 1);
                if (random.below(2) == 0)
                    lines.removeAt(line);
                else
                    lines.insert(line, random.below(2) == 0 ? "Q:" : "A:");
            }
            const Result<RepairedTree> repaired = TreeFormat::repair(lines.join('\n'));
            QVERIFY2(repaired, lines.join('|').constData());
            QCOMPARE(repaired->changes.isEmpty(), static_cast<bool>(TreeFormat::read(lines.join('\n'))));
            for (const QByteArray& line : std::as_const(lines))
                QVERIFY2(line.size() == 2 || nodeWithText(repaired->parsed.tree, line) != noNode, line.constData());
        }
    }

    void theCorruptPublicTreeKeepsEveryText() {
        REQUIRE_REFERENCE_DATA();
        const auto textsOf = [](const QuestionTree& tree) {
            QStringList texts;
            tree.walk(tree.root(), [&](NodeId id, int) {
                texts.append(tree[id].text);
                return true;
            });
            return texts;
        };
        const Result<RepairedTree> repaired =
            TreeFile(referenceFile("questions/uw-big-corrupt-4-tags-flipped.txt")).repair();
        // Three of its four wrong tags stand over texts that read like questions, so six answers are added.
        QCOMPARE(repaired->changes.size(), 7);
        QVERIFY(textsOf(repaired->parsed.tree) ==
                textsOf(TreeFile(referenceFile("questions/uw-big-questions.txt")).read()->tree) +
                    QStringList(6, "(missing answer)"));
    }
};

PARLOR_TEST(TreeRepairTest)

} // namespace parlor

#include "TreeRepairTest.moc"

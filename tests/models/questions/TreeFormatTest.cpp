#include "models/questions/files/TreeFormat.h"

#include "models/questions/QuestionsGame.h"
#include "models/questions/files/TreeExport.h"
#include "models/questions/tree/CheckUp.h"
#include "tests/models/questions/SampleTrees.h"
#include "tests/support/TestSupport.h"

#include <QProcess>
#include <QStringEncoder>

namespace parlor {

class TreeFormatTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormReadsToTheSameTree_data() {
        QTest::addColumn<QByteArray>("file");
        const QByteArray written = "Q:\nIs it süß?\nA:\neagle\nA:\nzebra\n";
        const auto encoded = [&](QStringConverter::Encoding encoding) -> QByteArray {
            return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom).encode(QString::fromUtf8(written));
        };
        QTest::newRow("written") << written;
        QTest::newRow("one line") << QByteArray("Q:Is it süß?\nA:eagle\nA:zebra\n");
        QTest::newRow("hash") << QByteArray("#Q Is it süß?\n#A Is it an eagle?\n#a is it a zebra ?\n");
        QTest::newRow("spaces") << QByteArray("Q: \n  Is it süß? \n\tA: eagle\t\nA:  \nzebra  \n");
        QTest::newRow("CRLF") << QByteArray(written).replace("\n", "\r\n");
        QTest::newRow("CR") << QByteArray(written).replace("\n", "\r");
        QTest::newRow("no final newline") << written.chopped(1);
        QTest::newRow("lower case") << QByteArray("q:\nIs it süß?\na:eagle\na:\nzebra\n");
        QTest::newRow("blank lines") << '\n' + QByteArray(written).replace("\n", "\n \n\n");
        QTest::newRow("title") << "My tree\nby me\n" + written;
        QTest::newRow("UTF-8 mark") << encoded(QStringConverter::Utf8);
        QTest::newRow("UTF-16LE") << encoded(QStringConverter::Utf16LE);
        QTest::newRow("UTF-16BE") << encoded(QStringConverter::Utf16BE);
    }

    void everyFormReadsToTheSameTree() {
        QFETCH(QByteArray, file);
        const Result<ParsedTree> parsed = TreeFormat::read(file);
        QVERIFY2(parsed, qPrintable(parsed.error()));
        QCOMPARE(TreeFormat::write(parsed->tree), "Q:\nIs it süß?\nA:\neagle\nA:\nzebra\n");
        QCOMPARE(parsed->notice, file.startsWith("My") ? "Lines 1 to 2 were skipped as a title: \"My tree\"." : "");
    }

    void textIsKeptWhateverItLooksLike() {
        const QByteArray file = "Q:\nA:\nA:\n<b>&quot;%1  x?\nA:\nQ:Is it a tag?\n";
        QCOMPARE(TreeFormat::write(treeFrom(file)), file);
    }

    void aRefusalNamesTheLineAndTheCause_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("message");
        const auto row = [](const QByteArray& file, const char* message) { QTest::newRow(message) << file << message; };
        row(" \n\n", "Line 1: the file is empty.");
        row("Q:x\nA:y\n\n", "Line 2: the tree ends early: the question \"x\" has nothing on its no side.");
        row("Q:x\nA:y\nQ:z", "Line 3: the tree ends early: the question \"z\" has nothing on its yes side.");
        row("A:x\r\n\r\nA:y", "Line 3: a node follows after the tree is complete.");
        row("Q:x\nA:y\nz\n", "Line 3: \"z\" has no Q: or A: tag.");
        row("\nhello\nworld",
            "Line 2: \"hello\" has no Q: or A: tag, nor has any other line. A tree can be lines tagged Q: and A:, "
            "JSON, YAML, XML, an indented outline, or bare lines whose questions end in \"?\".");
        row("Q:x\nA:y\nA:\n\n", "Line 3: the tag has no text after it.");
        row("Q:x\nA:caf\xe9\nA:z\n", "Line 2: the text is not valid UTF-8. Save the file as UTF-8.");
        row("Q;x\nA:y\nA:z",
            "Line 3: a node follows after the tree is complete. Line 1 was skipped as a title: \"Q;x\".");
    }

    void aRefusalNamesTheLineAndTheCause() {
        QFETCH(QByteArray, file);
        QTEST(TreeFormat::read(file).error(), "message");
    }

    void tooManyNodesAreRefused() {
        if (!longChecksWanted())
            QSKIP("A long check");
        QCOMPARE(TreeFormat::read(QByteArray("Q:x\n").repeated(QuestionTree::maxNodes + 1)).error(),
                 "Line 5000001: the tree has more than 5 million nodes.");
    }

    void aReadCanBeCancelled() {
        JobControl control;
        control.stop = true;
        QCOMPARE(TreeFormat::read(TreeFormat::write(chainTree(5000)), &control).error(), "Reading was cancelled.");
    }

    void aDeepChainLoadsPlaysAndSaves() {
        const int depth = longChecksWanted() ? 1'000'000 : 100'000;
        const QByteArray file = TreeFormat::write(chainTree(depth));
        QuestionsGame game;
        QVERIFY(game.read(file));
        QCOMPARE(game.tree().depth(), depth);
        QVERIFY(game.write() == file);
        for (game.start(); game.stage() == QuestionsGame::Stage::Asking;)
            game.reply(Reply::No);
        QCOMPARE(game.tree()[game.prompt()].text, "the last thing");
        QCOMPARE(std::ssize(CheckUp::of(game.tree()).deepAnswers), depth + 1 - 20);
        QCOMPARE(searchTree(game.tree(), "LAST").at(0).number, depth);
        QVERIFY(treeAsOutline(game.tree()).endsWith(QString(" [%1] no: A: the last thing\n").arg(depth).toUtf8()));
    }

    void theCheckUpFindsRepeats() {
        const QuestionTree tree = treeFrom("Q:Big?\nQ:Red?\nA:Dog\nQ:big\nA:cat\nA:dog\nQ:Red?\nA:ant\nA:DOG.");
        const CheckUp found = CheckUp::of(tree);
        QList<int> places;
        for (const Finding& twin : found.repeatedAnswers)
            places.append(twin.place);
        QCOMPARE(places, (QList{2, 5, 8}));
        // "Red?" is asked twice, but not on one path.
        QCOMPARE(found.repeatedQuestions.size(), 1U);
        QCOMPARE(tree[found.repeatedQuestions[0].node].text, "big");
        QVERIFY(CheckUp::of(chainTree(20)).deepAnswers.empty());
        QCOMPARE(CheckUp::of(chainTree(21)).deepAnswers.size(), 2U);
    }

    void aSearchIgnoresCaseAndAccents() {
        const QuestionTree tree = treeFrom("Q:Is it CRÈME brûlée?\nA:Straße\nA:creme");
        const auto texts = [&tree](const QString& words) {
            QStringList found;
            for (const Finding& finding : searchTree(tree, words))
                found.append(tree[finding.node].text);
            return found;
        };
        QCOMPARE(texts(" Crème "), (QStringList{"creme", "Is it CRÈME brûlée?"}));
        QCOMPARE(texts("STRASSE"), QStringList{"Straße"});
        QCOMPARE(texts(".*"), QStringList());
    }

    void exportsEscapeTheText() {
        const QuestionTree tree = treeFrom("Q:A \"b\" \\N?\nA:<i>&amp;\nA:x\ty");
        QCOMPARE(treeAsDot(tree), "digraph questions {\n"
                                  "  ordering=out;\n"
                                  "  n1 [label=\"A \\\"b\\\" \\\\N?\", shape=box];\n"
                                  "  n2 [label=\"<i>&amp;amp;\", shape=ellipse];\n"
                                  "  n1 -> n2 [label=\"yes\"];\n"
                                  "  n3 [label=\"x y\", shape=ellipse];\n"
                                  "  n1 -> n3 [label=\"no\"];\n"
                                  "}\n");
        QCOMPARE(treeAsOutline(tree), "Q: A \"b\" \\\\N?\n  yes: A: <i>&amp;\n  no: A: x\\u0009y\n");
    }

    void graphvizTakesTheLongestTexts() {
        TreeBuilder builder;
        for (const char* letter : {"&", "W", "猫"})
            builder.add(builder.nodeCount() == 0, QString(letter).repeated(20'000));
        const QByteArray dot = treeAsDot(builder.take());
        QVERIFY(dot.contains('"' + QByteArray(1000, 'W') + "…\""));
        QProcess graphviz;
        graphviz.start("dot", {"-Tplain"});
        if (!graphviz.waitForStarted())
            QSKIP("Graphviz is not installed");
        graphviz.write(dot);
        graphviz.closeWriteChannel();
        QVERIFY(graphviz.waitForFinished());
        QVERIFY2(graphviz.exitCode() == 0, graphviz.readAllStandardError().constData());
    }
};

PARLOR_TEST(TreeFormatTest)

} // namespace parlor

#include "TreeFormatTest.moc"

#include "models/common/Random.h"
#include "models/questions/files/TreeExport.h"
#include "models/questions/files/TreeFile.h"
#include "tests/models/questions/SampleTrees.h"
#include "tests/support/TestSupport.h"

#include <QStringEncoder>

namespace parlor {

/// Trees from other programs.
class TreeFormsTest : public QObject {
    Q_OBJECT

    static QByteArray writtenFormOf(const QByteArray& file) {
        const Result<ParsedTree> parsed = TreeFormat::read(file);
        return parsed ? TreeFormat::write(parsed->tree) : parsed.error().toUtf8();
    }

    static void addForm(const char* name, TreeForm form, bool saysSides, const QByteArray& file) {
        QTest::newRow(name) << static_cast<int>(form) << saysSides << file;
    }

    static void addJsonAndYaml() {
        using enum TreeForm;
        addForm("JSON", Json, true, R"({"no":"ant","q":"Big?","yes":{"q":"Süß?","yes":"cow","no":"bus"}})");
        addForm("JSON in Spanish", Json, true, R"({"no":"ant","p":"Big?","sí":{"p":"Süß?","no":"bus","si":"cow"}})");
        addForm("JSON with types, numbers and nulls", Json, true,
                R"({"version":2,"root":{"type":"q","id":"n1","text":"Big?","isLeaf":false,"no_count":3,
                    "noNode":{"text":"ant","noNode":null,"yesNode":null},
                    "yesNode":{"text":"Süß?","guess":"","YES":{"a":"cow"},"NO":{"a":"bus"}}}})");
        addForm("JSON, left and right", Json, false,
                R"({"v":"Big?","left":{"v":"ant"},"right":{"v":"Süß?","left":"bus","right":"cow"}})");
        addForm("JSON in the order of the file", Json, false,
                R"({"v":"Big?","z":{"v":"Süß?","z":{"v":"cow"},"b":{"v":"bus"}},"b":{"v":"ant"}})");
        addForm("JSON with children", Json, false,
                R"([{"n":"Big?","children":[{"n":"Süß?","children":["cow","bus"]},{"n":"ant","children":[]}]}])");
        addForm("JSON lists", Json, false, R"(["Big?", ["Süß?", "cow", "bus"], ["ant", null, null]])");
        addForm("JSON with questions for keys", Json, true,
                R"({"Big?":{"yes":{"Süß?":{"yes":"cow","no":"bus"}},"no":"ant"}})");
        addForm("YAML", Yaml, true, "# mine\nq: Big?\nyes:\n  q: Süß?\n  yes: cow\n  no: 'bus'\nno: ant\n");
        addForm("YAML with tags", Yaml, false,
                "--- !Node\nv: Big?\nleft: !Node\n  v: ant\n  leaf: true\n  left: ~\nright: {v: 'Süß?', right: cow, "
                "left: bus}");
        addForm("YAML in a list", Yaml, true,
                "- text: Big?\n  no: ant\n  yes:\n    - text: Süß?\n      yes: cow\n      no: bus\n");
    }

    static void addXmlAndLines() {
        using enum TreeForm;
        addForm("XML, sides as elements", Xml, true,
                "<?xml version='1.0' encoding='utf-16'?>\n<tree><node><no>ant</no><text>Big?</text>\n"
                "<yes><node text='Süß?' yes='cow' no='bus'/></yes></node></tree>");
        addForm("XML, sides as values", Xml, true,
                "<q t='Big?'><if is='No'><a>ant</a></if><if is='Yes'><q t='Süß?'>\n"
                "<a on='no'>bus</a><a on='yes' t='cow'/></q></if></q>");
        addForm("XML, three children", Xml, false,
                "<n type='q'><t v='Big?'/><!-- yes --><n><t>\n "
                "Süß?\n</t><n>cow</n><n><![CDATA[bus]]></n></n><n>ant</n></n>");
        addForm("outline", Outline, false, "Big?\n\tSüß?\n\t\tcow\n\t\tbus\n\tant\n");
        addForm("outline under a title", Outline, false, "# Mine\n- Big?\n  * Süß?\n    1. cow\n    2. bus\n  * ant\n");
        addForm("outline with sides", Outline, true, "Big?\n  No: ant\n  Yes: Süß?\n    no: bus\n    yes: cow\n");
        addForm("outline in German", Outline, true, "Big?\n  Nein: ant\n  Ja: Süß?\n    nein: bus\n    ja: cow\n");
        addForm("outline in French", Outline, true, "Big?\n  non : ant\n  oui : Süß?\n    non : bus\n    oui : cow\n");
        addForm("outline in Chinese", Outline, true, "Big?\n  否：ant\n  是：Süß?\n    否：bus\n    是：cow\n");
        addForm("outline with sides alone", Outline, true,
                "Big?\n yes:\n  Süß?\n   yes -> cow\n   no -> bus\n no:\n  ant\n");
        addForm("outline with lines", Outline, false, "Big?\n├── Süß?\n│   ├── cow\n│   └── bus\n└── ant\n");
        addForm("outline with plain lines", Outline, false, "Big?\n|-- Süß?\n|   |-- cow\n|   `-- bus\n`-- ant\n");
        addForm("outline with letters", Outline, false, "1. Big?\n  a) Süß?\n    i. cow\n    ii. bus\n  B.\tant\n");
        addForm("outline from a word processor", Outline, false,
                "\uf0b7\tBig?\n\to\tSüß?\n\t\t§\tcow\n\t\t§\tbus\n\to\tant\n");
        addForm("outline with sides marked otherwise", Outline, true,
                "Big?\n  No - ant\n  (yes) Süß?\n    - **No:** bus\n    - [Yes] cow\n");
        addForm("French and Chinese colons", Tagged, true, "Q : Big?\nQ：Süß?\nA :\ncow\nA：\nbus\nA\u00a0: ant");
        addForm("bare lines", BareLines, false, "Mine\nBig?\nSüß?\n cow\nbus\nant\n");
        addForm("hash and colon", Tagged, true, "#Q: Big?\n#q:Süß?\n#A: Is it a cow?\n#A:\nbus\n#A:ant");
        addForm("whole guesses", Tagged, true, "Q:Big?\nQ:Süß?\nA:Is it a cow?\nA: is it bus\nA:Is it an ant?");
    }

    static QuestionTree treeOfOddTexts(Random& random, int questions) {
        const QStringList texts{"no",      "yes: x",     "Q:",    "A: b", "42",           "true",
                                "- a",     "\\u0041 \\", "a\tb",  "?",    "\"{\":",       "<a>",
                                "[70] no", "left",       "猫 😀", "1. b", "Is it a bus?", QStringLiteral("\ufeffa")};
        TreeBuilder builder;
        while (!builder.isComplete()) {
            const bool isQuestion = questions > 0 && (builder.nodeCount() == 0 || random.below(3) > 0);
            questions -= isQuestion ? 1 : 0;
            builder.add(isQuestion, texts.at(random.below(static_cast<int>(texts.size()))));
        }
        return builder.take();
    }

private slots:
    void everyFamilyReadsHoweverItWasSaved_data() {
        QTest::addColumn<int>("form");
        QTest::addColumn<bool>("saysSides");
        QTest::addColumn<QByteArray>("file");
        addJsonAndYaml();
        addXmlAndLines();
    }

    void everyFamilyReadsHoweverItWasSaved() {
        QFETCH(const QByteArray, file);
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(QString::fromUtf8(file));
        for (const QByteArray& saved :
             {file, utf16, QByteArray(file).replace("\n", " \r\n"), QByteArray(file).replace("\n", "\r"),
              QByteArray("\n\n").append(file).append("\n \n")})
            QCOMPARE(writtenFormOf(saved), "Q:\nBig?\nQ:\nSüß?\nA:\ncow\nA:\nbus\nA:\nant\n");
        QCOMPARE(writtenFormOf("```text\n" + file + "\n```\n"), writtenFormOf(file));
        const ParsedTree parsed = *TreeFormat::read(file);
        QTEST(static_cast<int>(parsed.form), "form");
        QTEST(!parsed.sidesAreAssumed, "saysSides");
        QCOMPARE(parsed.notice.contains("skipped as a title"), file.contains("Mine"));
    }

    void aRefusalNamesTheLineAndTheCause_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("message");
        const auto row = [](const QByteArray& file, const char* message) { QTest::newRow(message) << file << message; };
        row("{\"q\":\"a\",\"no\":\"b\",\n\"yes\":{\"q\":\"c\",\"yes\":\"d\",\"no\":null}}",
            "Line 2: the question \"c\" has nothing on its no side.");
        row(R"({"q":"a","no":"b","no":"c"})", "Line 1: the question \"a\" has the same side twice.");
        row(R"({"q":"a","hint":"b"})", "Line 1: a node has more than one text: \"a\" and \"b\".");
        row("{}", "Line 1: a node has no text.");
        row("{\n\"q\":\"a\",\n\"yes\" \"b\"}", "Line 3: this is not valid JSON (");
        row(QByteArray("{\"a\":").repeated(5000), "Line 1: the file nests deeper than JSON can be read.");
        row("--- " + QByteArray("{a: ").repeated(3000) + QByteArray(3000, '}'),
            "Line 1: the file nests deeper than YAML can be read.");
        row("v: a\nleft: &x b\nright: *x\n", "Line 3: a node refers to another (*).");
        row("v: a\nleft: [b\nright: c\n", "Line 3: this is not valid YAML (");
        row("---\n,", "Line 2: this is not valid YAML (");
        row("---\nv: a\n---\nv: b\n", "Line 4: a node follows after the tree is complete.");
        row("\n<q t='a'>\n<a>b</a>\n</x>", "Line 4: this is not valid XML (");
        row("<q t='a'>\n<q t='b'><a>c</a></q><a>d</a></q>", "Line 2: the question \"b\" has nothing on its no side.");
        row("a?\n b\n c\n d\n", "Line 1: the question \"a?\" has more than two sides.");
        row("Q: a\n  yes: A: b\n  no: Q: c\n", "Line 3: the question \"c\" has nothing on its yes side.");
        row("a?\nb\nc\nd\n", "Line 4: a node follows after the tree is complete. A tree can be");
        row("name\tBig?\ncow\tx\nant\t\n", "Line 1: this is a table.");
        row("<opml version='2.0'>\n<head>x</head><body>y</body></opml>", "Line 1: a node has no text");
        row("{\\rtf1\\ansi Q:\\\nBig?\\\nA:\\\ncow\\\nA:\\\nant}", "Line 1: the file is not text");
        row("Question: a?\nAnswer: b\nAnswer: c",
            "Line 1: a node has more than one text: \"a?\" and \"b\". A tree can be");
        row(QByteArray("\x89PNG\r\n\x1a\n\0\0", 10), "Line 1: the file is not text.");
    }

    void aRefusalNamesTheLineAndTheCause() {
        QFETCH(const QByteArray, file);
        QFETCH(const QString, message);
        QCOMPARE(TreeFormat::read(file).error().left(message.size()), message);
    }

    void aNameIsNotTakenForABulletOrASide() {
        QCOMPARE(writtenFormOf("No legs?\n  B. subtilis\n  no-see-um\n"),
                 "Q:\nNo legs?\nA:\nB. subtilis\nA:\nno-see-um\n");
        QCOMPARE(writtenFormOf("#Q :-)\n#A 1.5 m\n#A o ring"), "Q:\n:-)\nA:\n1.5 m\nA:\no ring\n");
    }

    void exportsReadBack() {
        QCOMPARE(treeAsJson(treeFrom("Q:A \"b\"?\nA:c\nA:d")),
                 "{\n  \"question\": \"A \\\"b\\\"?\",\n  \"yes\": {\"answer\": \"c\"},\n  \"no\": {\"answer\": "
                 "\"d\"}\n}\n");
        Random random(14);
        std::vector<QuestionTree> trees{chainTree(1000), QuestionTree()};
        for (int count = 0; count < 200; ++count)
            trees.push_back(treeOfOddTexts(random, 1 + count % 12));
        for (const QuestionTree& tree : trees) {
            QCOMPARE(writtenFormOf(treeAsJson(tree)), TreeFormat::write(tree));
            QCOMPARE(writtenFormOf(treeAsOutline(tree)), TreeFormat::write(tree));
        }
    }

    void xmlAndOutlinesHaveNoLimitOfDepth() {
        constexpr int depth = 20'000;
        const QByteArray xml =
            QByteArray("<q t='x'><a>y</a>").repeated(depth) + "<a>z</a>" + QByteArray("</q>").repeated(depth);
        QCOMPARE(treeFrom(xml).depth(), depth);
        QCOMPARE(treeFrom(treeAsOutline(chainTree(depth))).depth(), depth);
    }

    void everyReadCanBeCancelled() {
        JobControl control;
        control.stop = true;
        for (const char* file : {"{\"a\":\"b\"}", "---\na: b", "<a>b</a>", "a?\n b\n c", "a?\nb\nc"})
            QCOMPARE(TreeFormat::read(file, &control).error(), "Reading was cancelled.");
    }

    void aFileInAnotherFormIsNotSavedOver() {
        const QTemporaryDir folder;
        TreeFile file(writeFile(folder.filePath("t.txt"), "a?\nb\nc"));
        QVERIFY(file.read());
        QVERIFY(file.needsName());
        QVERIFY(!file.save(QuestionTree()).isSaved());
        QCOMPARE(readFile(file.path()), "a?\nb\nc");
        QCOMPARE(file.freeNameBeside(), folder.filePath("t-2.txt"));
    }

    void thePublicShapesMeanWhatTheyShould() {
        REQUIRE_REFERENCE_DATA();
        const QDir folder(referenceFile("questions/forms"));
        int trees = 0;
        for (const QFileInfo& file : folder.entryInfoList(QDir::Files)) {
            if (file.suffix() == "csv")
                QCOMPARE(TreeFormat::formOf(QString::fromUtf8(readFile(file.filePath()))), TreeForm::Table);
            if (file.suffix() == "csv" || file.suffix() == "expected")
                continue;
            Result<ParsedTree> parsed = TreeFile(file.filePath()).read();
            QVERIFY2(parsed, qPrintable(parsed.error()));
            if (file.baseName().contains("nofirst"))
                parsed->tree.swapAllSides();
            QCOMPARE(TreeFormat::write(parsed->tree), readFile(folder.filePath(file.baseName() + ".expected")));
            ++trees;
        }
        QCOMPARE(trees, 14);
    }
};

PARLOR_TEST(TreeFormsTest)

} // namespace parlor

#include "TreeFormsTest.moc"

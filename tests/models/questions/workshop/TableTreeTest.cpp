#include "models/questions/workshop/table/TableTree.h"

#include "tests/models/questions/workshop/Brackets.h"
#include "tests/support/TestSupport.h"

#include <QStringEncoder>

namespace parlor {

class TableTreeTest : public QObject {
    Q_OBJECT

    /// The tree in brackets, if there is one, and then each remark.
    static QStringList outcomeOf(const QByteArray& bytes, const TableChoices& choices = {}) {
        JobControl control;
        const Result<Sheet> sheet = Sheet::read(bytes, control);
        if (!sheet)
            return {sheet.error()};
        const TableTree table = TableTree::of(*sheet, choices, control);
        QStringList lines;
        if (table.built)
            lines.append(brackets(table.built->tree));
        for (const TableRemark& remark : table.remarks)
            lines.append(remark.text);
        return lines;
    }

private slots:
    void readsAlike_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char* name, const QByteArray& bytes) { QTest::newRow(name) << bytes; };
        add("plain", "name,Fly?,Swim?\nduck,1,1\nowl,1,0\ncod,0,1\ncat,0,0\n");
        add("no corner", ",Fly?,Swim?\nduck,y,Y\nowl,YES,n\ncod,No,yes\ncat,N,no");
        add("names last", "\xEF\xBB\xBF"
                          "Fly?;Swim?;Tier\r\nja;ja;duck\r\nja;nein;owl\r\nnein;ja;cod\r\nnein;nein;cat\r\n");
        add("names between", "Fly?\tWho\tSwim?\nTRUE\tduck\toui\ntrue\towl\tnon\nfalse\tcod\tSí\nFALSE\tcat\t否\n");
        add("crosses", ",Fly?,Swim?\nduck,x,X\nowl,x\ncod,,x\ncat\n");
        add("titles", "Our pets\nby class 4,,\n\n,Fly?,Swim?\n,,\nduck,1,1\nowl,1,0\n\ncod,0,1\ncat,0,0\n,,\n");
        add("short headings first", ",Air,Water\n,Fly?,Swim?\nduck,1,1\nowl,1,0\ncod,0,1\ncat,0,0\n");
        add("short headings second", ",Fly?,Swim?\n,Air,Water\nduck,1,1\nowl,1,0\ncod,0,1\ncat,0,0\n");
        add("headings again", "name,Fly?,Swim?\nduck,1,1\nowl,1,0\nname,Fly?,Swim?\ncod,0,1\ncat,0,0\n");
        add("decimals", "name;Fly?;Swim?\nduck;1,0;1.00\nowl;1,0;0\ncod;0,0;1\ncat;0;0\n");
        add("other ways to write 1", "name,Fly?,Swim?\nduck,1E+00,１\nowl,1,０\ncod,0,1\ncat,0,0\n");
        add("an empty column", ",name,,Fly?,Swim?,\n,duck,,1,1,\n,owl,,1,0,\n,cod,,0,1,\n,cat,,0,0,\n");
        add("Excel's hint", "sep=;\nname;Fly?;Swim?\nduck;1;1\nowl;1;0\ncod;0;1\ncat;0;0\n");
        add("UTF-16", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)
                          .encode(u"\tFly?\tSwim?\nduck\t1\t1\nowl\t1\t0\ncod\t0\t1\ncat\t0\t0\n"));
    }

    void readsAlike() {
        QFETCH(QByteArray, bytes);
        QCOMPARE(outcomeOf(bytes), QStringList{"Fly?(Swim?(duck,owl),Swim?(cod,cat))"});
    }

    void remarks_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QStringList>("outcome");
        const auto add = [](const char* name, const QByteArray& bytes, const QStringList& outcome) {
            QTest::newRow(name) << bytes << outcome;
        };
        add("values", "name,Colour\nsun,yellow\nsea,Blue\nsky,blue\n",
            {"Colour: yellow?(sun,Is it sea?(sea,sky))", "No column tells these apart: sea, sky"});
        add("a blank among noes", ",Big?,Red?\nbus,1,0\nant,0,0\nball,,1\n", {"Red?(ball,Big?(bus,ant))"});
        add("row numbers", "id,name,Big?\n1,bus,1\n2,ant,0\n",
            {"Big?(bus,ant)", "Column A is left out, since it only numbers the rows."});
        add("a name twice", "name,Big?,Red?\nbus,1,0\nant,0,0\nBus,1,1\n",
            {"Big?(Red?(Bus,bus),ant)", "Cell A4: “Bus” is in row 2 too."});
        add("sums", "name,Big?\nbus,1\nant,0\nship,1\nTotal,2\n",
            {"Big?(Is it bus?(bus,ship),ant)", "Row 5 is skipped, since it does not look like a thing.",
             "No column tells these apart: bus, ship"});
        add("no units", "name,Big?\n,-\nbus,1\nant,0\n",
            {"Big?(bus,ant)", "Row 2 is skipped, since it does not look like a thing."});
        add("a ruled line", "name,Big?\nbus,1\n-----\nant,0\n",
            {"Big?(bus,ant)", "Row 3 is skipped, since it does not look like a thing."});
        add("empty", "\n,,\n", {"The table is empty."});
        add("one column", "cat\ndog\n",
            {"Cell A1: the table has only one column. Part the cells with commas, semicolons or tabs."});
        add("no headings", "cat,1,0\ndog,0,1\n",
            {"Cell A1: the table must begin with a row of questions, one for each column."});
        add("no things", "name,Big?\n", {"Cell A2: no thing follows the row of questions."});
        add("no names", "Big?,Red?\n1,0\n0,1\n",
            {"Cell A2: no column holds a different name for each thing. Add one."});
        add("a name missing", "name,Big?,Red?\nbus,1,0\n,0,0\nant,0,1\n", {"Cell A3: the thing has no name."});
        add("a cell too many", "name,Big?,Red?\nbus,1,0\nant,0,0,1\n",
            {"Cell D3: “1” has no question above it, in cell D1."});
        add("on its side", ",bus,ant\nBig?,1,0\nRed?,1,1\n",
            {"Cell A2: the questions run down the side. Transpose the table, so that each row is a thing."});
        add("a workbook", "PK\3\4rest",
            {"This is a spreadsheet's own file. Save it as CSV, or copy its cells and paste them."});
        add("too wide", "a,b\n" + QByteArray("1,").repeated(2001), {"Line 2: a table may have at most 2000 columns."});
        add("too long", QByteArray("a,1\n").repeated(200'001), {"Line 200001: a table may have at most 200000 rows."});
    }

    void remarks() {
        QFETCH(QByteArray, bytes);
        QFETCH(QStringList, outcome);
        QLocale::setDefault(QLocale::c());
        QCOMPARE(outcomeOf(bytes), outcome);
    }

    void pointsAtASlip() {
        VERIFY_CONTAINS(outcomeOf(",Big?\nbus,yes\nant,no\nfly,no\nship,yse\n").join('\n'),
                        "Cell B5: “yse” is neither yes nor no");
    }

    void followsThePersonsChoices() {
        const QByteArray table = "English,German,Big?,Red?\nbus,Bus,1,1\nant,Ameise,0,0\nsum,Summe,1,1\n";
        QCOMPARE(outcomeOf(table, {.nameColumn = 1, .leftOutRows = {3}, .leftOutColumns = {0, 2}}),
                 QStringList{"Red?(Bus,Ameise)"});
    }

    void readsTheOutsideTables_data() {
        QTest::addColumn<QString>("names");
        QTest::addColumn<int>("questions");
        QTest::newRow("01-a") << "bus ferry moped raft skateboard" << 4;
        QTest::newRow("01-b") << "cherry lemon plum radish sweetcorn" << 3;
        QTest::newRow("categories") << "Beanbag Bench Stool Table" << 14;
        QTest::newRow("semicolon-namelast") << "Bougie Clé Crêpe Olive" << 3;
        QTest::newRow("yn-twoheaders") << "Accordion Banjo Drum Harp Piano" << 3;
    }

    void readsTheOutsideTables() {
        REQUIRE_REFERENCE_DATA();
        QFETCH(QString, names);
        JobControl control;
        const Result<Sheet> sheet = Sheet::readFile(
            referenceFile(QString("questions/forms/table-%1.csv").arg(QTest::currentDataTag())), control);
        QVERIFY2(sheet, qPrintable(sheet.error()));
        const TableTree table = TableTree::of(*sheet, {}, control);
        QVERIFY(table.built);
        QStringList answers = sortedAnswers(table.built->tree);
        answers.removeDuplicates();
        QCOMPARE(answers.join(' '), names);
        QTEST(table.questionCount, "questions");
    }
};

PARLOR_TEST(TableTreeTest)

} // namespace parlor

#include "TableTreeTest.moc"

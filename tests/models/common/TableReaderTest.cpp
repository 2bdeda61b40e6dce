#include "models/common/TableReader.h"

#include "models/common/Random.h"
#include "models/common/TableWriter.h"
#include "tests/support/TestSupport.h"

#include <QBuffer>
#include <QStringEncoder>

namespace parlor {

class TableReaderTest : public QObject {
    Q_OBJECT

    /// Each row as "line:cell|cell", then the fault.
    static QStringList rowsOf(QByteArray bytes) {
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        TableReader reader(buffer);
        QStringList rows;
        while (const TableRow* row = reader.next())
            rows.append(QString::number(row->line()) + ':' + row->texts().join('|'));
        if (!reader.fault().isEmpty())
            rows.append(reader.fault());
        return rows;
    }

private slots:
    void reads_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QStringList>("rows");
        const auto add = [](const char* name, const QByteArray& bytes, const QStringList& rows) {
            QTest::newRow(name) << bytes << rows;
        };
        add("empty", "", {});
        add("commas", "a, b\n1,2", {"1:a|b", "2:1|2"});
        add("decimal commas", "1,5;2,5\n3,5;4,5\n", {"1:1,5|2,5", "2:3,5|4,5"});
        add("tabs", "\ta, b\r\n1\t\r\n", {"1:|a, b", "2:1|"});
        add("a stray semicolon", "a(1;0),b\r1,2\r", {"1:a(1;0)|b", "2:1|2"});
        add("a title", "Pets, by us\n\n;\na;b\n1;2\n", {"1:Pets, by us", "4:a|b", "5:1|2"});
        add("quotes", "\"a,\r\n\"\"b\"\"\",c\n5\" disk,d\n", {"1:a,\n\"b\"|c", "3:5\" disk|d"});
        add("commas only in quotes", "a;\"b,c\nd,e\"\n", {"1:a|b,c\nd,e"});
        add("UTF-16", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(u"ä\t猫"),
            {"1:ä|猫"});
        add("open quote", "a,b\n\"c,d\ne,f\n", {"1:a|b", "Line 2: a quotation mark opens a cell, and none closes it."});
        const QString invalid = "Line 2: the text is not valid UTF-8. Save the file as UTF-8.";
        add("Latin-1", "a,b\nc\xe4,d\n", {"1:a|b", invalid});
        add("cut short", "a,b\nc,\xc3", {"1:a|b", invalid});
    }

    void reads() {
        QFETCH(QByteArray, bytes);
        QFETCH(QStringList, rows);
        QCOMPARE(rowsOf(bytes), rows);
    }

    void countsLinesAcrossItsBuffers() {
        // Rows of seven bytes put each of them, in turn, at the end of a buffer.
        const QStringList rows = rowsOf(QByteArray("ä,bc\r\n").repeated(270'000));
        QCOMPARE(rows.size(), 270'000);
        QCOMPARE(rows.last(), "270000:ä|bc");
    }

    void refusesAnEndlessRow() {
        VERIFY_CONTAINS(rowsOf("a,b\n" + QByteArray(TableReader::maxRowBytes + 1, 'x')).last(), "Line 2: the row is");
    }

    void namesColumns() {
        QCOMPARE(TableReader::columnName(0), "A");
        QCOMPARE(TableReader::columnName(26), "AA");
        QCOMPARE(TableReader::columnName(702), "AAA");
    }

    void writesTextAsText() {
        TableWriter writer;
        writer.text("=1+1").text("a,\"b\"").text("'tis").number(-3).number(0.25, 3).endRow();
        QCOMPARE(writer.take(), "'=1+1,\"a,\"\"b\"\"\",'tis,-3,0.250\n");
    }

    void readsBackWhatWasWritten() {
        Random random(1);
        const QString letters = "a,;\t\"\n'=- ä";
        for (int round = 0; round < 300; ++round) {
            QStringList cells{"first"};
            for (int cell = 0; cell < 3; ++cell) {
                QString text;
                for (int left = random.below(5); left > 0; --left)
                    text += random.pick(letters);
                cells.append(text.trimmed());
            }
            TableWriter writer(",;\t"[round % 3]);
            writer.row(cells);
            QCOMPARE(rowsOf(writer.take()), QStringList{"1:" + cells.join('|')});
        }
    }
};

PARLOR_TEST(TableReaderTest)

} // namespace parlor

#include "TableReaderTest.moc"

#include "models/common/TextFile.h"

#include "models/common/LineReader.h"
#include "tests/support/TestSupport.h"

#include <QBuffer>
#include <QStringEncoder>

namespace parlor {

class TextFileTest : public QObject {
    Q_OBJECT

    static QByteArray withMark(QStringConverter::Encoding encoding, const QString& text) {
        return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom).encode(text);
    }

    static QStringList linesOf(QByteArray bytes) {
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        LineReader reader(buffer);
        QStringList lines;
        while (const auto line = reader.next())
            lines.append(line->fault.isEmpty() ? line->text : QString("%1: %2").arg(line->number).arg(line->fault));
        return lines;
    }

private slots:
    void readsEveryMarkedEncoding_data() {
        const QString text = "Käse ♣\n\n\u010a end\n";
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("UTF-8") << text.toUtf8();
        QTest::newRow("UTF-8 with a mark") << withMark(QStringConverter::Utf8, text);
        QTest::newRow("UTF-16LE") << withMark(QStringConverter::Utf16LE, text);
        QTest::newRow("UTF-16BE") << withMark(QStringConverter::Utf16BE, text);
    }

    void readsEveryMarkedEncoding() {
        QFETCH(QByteArray, bytes);
        QCOMPARE(*TextFile::decode(bytes), "Käse ♣\n\n\u010a end\n");
        QCOMPARE(linesOf(bytes), (QStringList{"Käse ♣", "", "\u010a end"}));
    }

    void aLineIsHandedOverBeforeTheNextIsRead() {
        for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf32LE}) {
            QByteArray bytes = withMark(encoding, "one\ntwo\n");
            QBuffer buffer(&bytes);
            buffer.open(QIODevice::ReadOnly);
            QCOMPARE(LineReader(buffer).next()->text, "one");
            QCOMPARE(buffer.pos(), withMark(encoding, "one\n").size());
        }
    }

    void readsEveryLineEnd() { QCOMPARE(linesOf("a\r\nb\rc\n\r\nd"), (QStringList{"a", "b", "c", "", "d"})); }

    void namesTheLineOfABadByte() {
        VERIFY_CONTAINS(TextFile::decode("one\ntwo\nK\xe4se\n").error(), "Line 3");
        const QStringList lines = linesOf("one\nK\xe4se\nthree");
        QCOMPARE(lines.size(), 3);
        VERIFY_CONTAINS(lines[1], "2: the text is not valid UTF-8");
        QCOMPARE(lines[2], "three");
    }

    void refusesAnEndlessLine() {
        const QByteArray longest(LineReader::maxLineLength, 'x');
        QCOMPARE(linesOf(longest + "\ny"), (QStringList{longest, "y"}));
        QCOMPARE(linesOf(longest + "x\ny"), QStringList{"1: the line is longer than 100000 characters."});
    }

    void namesWhyAFileCannotBeRead() {
        const QTemporaryDir folder;
        VERIFY_CONTAINS(TextFile::read(folder.filePath("missing.txt"), 10).error(), "missing.txt");
        VERIFY_CONTAINS(TextFile::read(folder.path(), 10).error(), "it is a folder");
        const QString path = writeFile(folder.filePath("a.txt"), "0123456789");
        QCOMPARE(*TextFile::read(path, 10), "0123456789");
        VERIFY_CONTAINS(TextFile::read(path, 9).error(), "larger than 9 bytes");
    }
};

PARLOR_TEST(TextFileTest)

} // namespace parlor

#include "TextFileTest.moc"

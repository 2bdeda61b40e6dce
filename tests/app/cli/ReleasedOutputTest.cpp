#include "tests/app/cli/RunCli.h"
#include "tests/support/TestSupport.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

#include <cmath>

namespace parlor {

/// Replays what each released parlor-cli did. tests/released/README.md explains the transcripts.
class ReleasedOutputTest : public QObject {
    Q_OBJECT

    struct Line {
        QString mark;
        QString text;
    };

    static QList<Line> linesOf(const QString& transcript) {
        QList<Line> lines;
        for (const QString& line : transcript.split('\n', Qt::SkipEmptyParts)) {
            const QString mark = line.section(' ', 0, 0);
            lines.append({mark, line.mid(mark.size() + 1)});
        }
        return lines;
    }

    /// Cuts `text` before each line that begins with `mark`.
    static QStringList partsOf(const QString& text, const QString& mark) {
        const QRegularExpression start("\n(?=" + QRegularExpression::escape(mark) + ')');
        return text.split(start, Qt::SkipEmptyParts);
    }

    static QByteArray textMarked(const QString& mark, const QList<Line>& lines) {
        QByteArray text;
        for (const Line& line : lines) {
            if (line.mark == mark)
                text += line.text.toUtf8() + '\n';
        }
        return text;
    }

    static bool numbersAgree(const QString& released, const QString& printed) {
        if (!released.contains('.') && !released.contains('e'))
            return printed == released;
        const double value = released.toDouble();
        const double ninthDigit = value == 0 ? 0 : std::pow(10.0, std::floor(std::log10(std::abs(value))) - 8);
        return std::abs(printed.toDouble() - value) <= ninthDigit / 2;
    }

    static bool statisticsAgree(const QString& released, const QString& printed) {
        static const QRegularExpression number(R"(\d+(\.\d+)?(e[-+]?\d+)?)");
        if (released.split(number) != printed.split(number))
            return false;
        QRegularExpressionMatchIterator printedNumbers = number.globalMatch(printed);
        for (const QRegularExpressionMatch& match : number.globalMatch(released)) {
            if (!numbersAgree(match.captured(), printedNumbers.next().captured()))
                return false;
        }
        return true;
    }

    /// Removes from the front of `output` what `expected` describes; false if something else stands there.
    static bool takeOutput(const Line& expected, QString& output) {
        if (expected.mark == "?") {
            const QString prompt = expected.text + ' ';
            const bool isAsked = output.startsWith(prompt);
            output.remove(0, prompt.size());
            return isAsked;
        }
        const qsizetype end = output.indexOf('\n');
        if (end < 0)
            return false;
        const QString printed = output.left(end);
        output.remove(0, end + 1);
        if (expected.mark == "~")
            return QRegularExpression(QRegularExpression::anchoredPattern(expected.text)).match(printed).hasMatch();
        return expected.mark == "%" ? statisticsAgree(expected.text, printed) : printed == expected.text;
    }

    /// Runs one command, and says how it first departs from its transcript, if it does.
    static QString firstDeparture(const QString& command, const QDir& folder, const QDir& inputs) {
        const QList<Line> lines = linesOf(command);
        const CliRun run = runCli(QProcess::splitCommand(lines.front().text), textMarked("<", lines), folder.path());
        QString output = run.out;
        for (const Line& line : lines) {
            QString found;
            bool holds = QStringList{"$", "<", "|"}.contains(line.mark);
            if (QStringList{">", "?", "%", "~"}.contains(line.mark)) {
                found = output.section('\n', 0, 0);
                holds = takeOutput(line, output);
            } else if (line.mark == "exit") {
                found = QStringLiteral("exit %1\n%2%3").arg(QString::number(run.exitCode), output, run.err);
                holds = line.text == QString::number(run.exitCode) && output.isEmpty();
            } else if (line.mark == "file" || line.mark == "same") {
                const QByteArray written = readFile(folder.filePath(line.text.section(' ', 0, 0)));
                found = QString::fromUtf8(written);
                holds = written == (line.mark == "file" ? textMarked("|", lines)
                                                        : readFile(inputs.filePath(line.text.section(' ', 1))));
            } else if (line.mark == "absent") {
                found = "that file";
                holds = !folder.exists(line.text);
            }
            if (!holds)
                return QStringLiteral("\n$ %1\nreleased: %2 %3\nnow: %4")
                    .arg(lines.front().text, line.mark, line.text, found);
        }
        return {};
    }

private slots:
    void theConsoleDoesWhatItDid_data() {
        QTest::addColumn<QString>("inputs");
        QTest::addColumn<QStringList>("commands");
        const QDir releases(QStringLiteral(PARLOR_RELEASED_DIR));
        int cases = 0;
        for (const QString& version : releases.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const QDir console(releases.filePath(version + "/console"));
            for (const QFileInfo& file : console.entryInfoList({"*.transcript"}, QDir::Files)) {
                for (const QString& text : partsOf(QString::fromUtf8(readFile(file.filePath())), "#")) {
                    QStringList commands = partsOf(text, "$");
                    const QString name = version + ' ' + file.baseName() + ':' + commands.takeFirst().mid(1);
                    QTest::newRow(qPrintable(name)) << console.filePath("inputs") << commands;
                    ++cases;
                }
            }
        }
        QVERIFY(cases > 0);
    }

    void theConsoleDoesWhatItDid() {
        QFETCH(const QString, inputs);
        QFETCH(const QStringList, commands);
        QVERIFY(!commands.isEmpty());
        const QTemporaryDir folder;
        for (const QFileInfo& input : QDir(inputs).entryInfoList(QDir::Files)) {
            const QByteArray bytes = readFile(input.filePath());
            if (input.suffix() == "z")
                writeFile(folder.filePath(input.completeBaseName()), qUncompress(bytes));
            else
                writeFile(folder.filePath(input.fileName()), bytes);
        }
        for (const QString& command : commands) {
            const QString departure = firstDeparture(command, folder.path(), inputs);
            QVERIFY2(departure.isEmpty(), qPrintable(departure));
        }
    }
};

PARLOR_TEST(ReleasedOutputTest)

} // namespace parlor

#include "ReleasedOutputTest.moc"

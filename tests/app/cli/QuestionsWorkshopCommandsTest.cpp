#include "tests/app/cli/RunCli.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class QuestionsWorkshopCommandsTest : public QObject {
    Q_OBJECT

    CliRun run(const QString& command, const QByteArrayList& files) {
        QStringList arguments{"questions", command};
        for (const QByteArray& bytes : files) {
            arguments.append(QString::number(arguments.size() - 1) + ".txt");
            writeFile(m_folder.filePath(arguments.last()), bytes);
        }
        return runCli(arguments, {}, m_folder.path());
    }

    QTemporaryDir m_folder;

private slots:
    void buildsAndNamesWhatIsAlike() {
        const CliRun built = run("build", {"name;Big?\nbus;yes\nant;no\nfly;no\n"});
        QCOMPARE(built.exitCode, 0);
        QCOMPARE(built.out, "Q:\nBig?\nA:\nbus\nQ:\nIs it ant?\nA:\nant\nA:\nfly\n");
        VERIFY_CONTAINS(built.err, "1.txt: No column tells these apart: ant, fly");
    }

    void refusesATableWithItsCell() {
        const CliRun built = run("build", {"name,Big?,Red?\nbus,1,1\n,0,1\nant,0,0\n"});
        QCOMPARE(built.exitCode, 1);
        QCOMPARE(built.out, "");
        VERIFY_CONTAINS(built.err, "1.txt: Cell A3: the thing has no name.");
    }

    void merges() {
        const CliRun merged = run("merge", {"Q:Purr?\nA:cat\nA:dog\n", "Q:Swim?\nA:cod\nA:dog\n"});
        QCOMPARE(merged.exitCode, 0);
        QCOMPARE(merged.out, "Q:\nPurr?\nA:\ncat\nQ:\nSwim?\nA:\ncod\nA:\ndog\n");
        VERIFY_CONTAINS(merged.err, "2.txt: new answers: 1");
        QCOMPARE(run("merge", {"A:dog"}).exitCode, 2);
    }

    void namesWhatItCannotReadOrPlace() {
        for (const auto& [second, message] : {std::pair("A:bus", "2.txt: cannot place without a question: bus"),
                                              std::pair("Q:Big?\nA:bus", "2.txt: Line ")}) {
            const CliRun merged = run("merge", {"A:dog", second});
            QCOMPARE(merged.exitCode, 1);
            QCOMPARE(merged.out, "A:\ndog\n");
            VERIFY_CONTAINS(merged.err, message);
        }
    }
};

PARLOR_TEST(QuestionsWorkshopCommandsTest)

} // namespace parlor

#include "QuestionsWorkshopCommandsTest.moc"

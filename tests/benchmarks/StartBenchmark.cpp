// Compares Parlor's start with that of an empty Qt window, in turns: the CPU time until the program has gone quiet, and
// its peak resident memory by then. It needs a display, such as xvfb-run gives, and reads Linux's /proc.
// Usage: StartBenchmark [--beside ANOTHER_PARLOR] [PARLOR_ARGUMENT...]

#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QMainWindow>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <algorithm>
#include <cstdio>
#include <ctime>

namespace {

constexpr int rounds = 21;

struct Contender {
    QString name;
    QString program;
    QStringList arguments;
};

struct StartCost {
    double cpuMilliseconds = 0;
    double residentMiB = 0;
};

double peakResidentMiB(qint64 pid) {
    QFile status(QString("/proc/%1/status").arg(pid));
    const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QString();
    return text.section("VmHWM:", 1).section("kB", 0, 0).toDouble() / 1024;
}

StartCost measure(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    process.waitForStarted();
    QThread::msleep(1000);
    clockid_t clock{};
    timespec used{};
    const auto pid = static_cast<pid_t>(process.processId());
    if (process.waitForFinished(0) || clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &used) != 0)
        qFatal("%s did not start: %s", qPrintable(program), process.readAllStandardError().constData());
    const StartCost cost{used.tv_sec * 1e3 + used.tv_nsec / 1e6, peakResidentMiB(pid)};
    process.kill();
    process.waitForFinished();
    return cost;
}

StartCost median(QList<StartCost> costs) {
    std::ranges::sort(costs, {}, &StartCost::cpuMilliseconds);
    return costs[costs.size() / 2];
}

} // namespace

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments().mid(1);
    if (arguments.value(0) == "--peer") {
        QMainWindow window;
        if (arguments.size() > 1)
            window.setCentralWidget(new QLabel(arguments[1]));
        window.resize(1180, 760);
        window.show();
        return QApplication::exec();
    }
    const QString self = QApplication::applicationFilePath();
    QList<Contender> contenders{{"an empty window", self, {"--peer"}},
                                {"a window with one word", self, {"--peer", "Hello"}}};
    const bool hasRival = arguments.value(0) == "--beside";
    const QStringList own = arguments.mid(hasRival ? 2 : 0);
    if (hasRival)
        contenders.append({"the other parlor", arguments.value(1), own});
    contenders.append({"parlor", QDir(QApplication::applicationDirPath()).filePath("parlor"), own});

    const QTemporaryDir profiles;
    QHash<QString, QList<StartCost>> costs;
    for (int round = 0; round < rounds; ++round) {
        for (const Contender& contender : std::as_const(contenders)) {
            qputenv("PARLOR_DATA_DIR", QFile::encodeName(profiles.filePath(contender.name)));
            costs[contender.name].append(measure(contender.program, contender.arguments));
        }
    }
    for (const Contender& contender : std::as_const(contenders)) {
        const StartCost cost = median(costs[contender.name]);
        std::printf("%-24s%5.1f ms  %5.1f MiB   parlor takes %.2fx\n", qPrintable(contender.name), cost.cpuMilliseconds,
                    cost.residentMiB, median(costs["parlor"]).cpuMilliseconds / cost.cpuMilliseconds);
    }
    return 0;
}

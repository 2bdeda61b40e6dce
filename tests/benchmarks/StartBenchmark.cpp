// Compares Parlor's start with that of an empty Qt window, in turns: the CPU time until the program has gone quiet, and
// its peak resident memory by then. It needs a display, such as xvfb-run gives, and reads Linux's /proc.

#include <QApplication>
#include <QDir>
#include <QMainWindow>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <algorithm>
#include <cstdio>
#include <ctime>

namespace {

constexpr int rounds = 11;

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
    QThread::msleep(700);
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
    if (arguments.contains("--empty-window")) {
        QMainWindow window;
        window.resize(1180, 760);
        window.show();
        return QApplication::exec();
    }
    const QTemporaryDir profile;
    qputenv("PARLOR_DATA_DIR", QFile::encodeName(profile.path()));
    QList<StartCost> emptyCosts;
    QList<StartCost> parlorCosts;
    for (int round = 0; round < rounds; ++round) {
        emptyCosts.append(measure(QApplication::applicationFilePath(), {"--empty-window"}));
        parlorCosts.append(measure(QDir(QApplication::applicationDirPath()).filePath("parlor"), arguments));
    }
    const StartCost empty = median(emptyCosts);
    const StartCost parlor = median(parlorCosts);
    std::printf("empty window  %5.1f ms  %5.1f MiB\n", empty.cpuMilliseconds, empty.residentMiB);
    std::printf("parlor        %5.1f ms  %5.1f MiB\n", parlor.cpuMilliseconds, parlor.residentMiB);
    std::printf("ratio         %5.2f\n", parlor.cpuMilliseconds / empty.cpuMilliseconds);
    return 0;
}

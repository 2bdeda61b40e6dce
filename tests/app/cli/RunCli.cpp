#include "tests/app/cli/RunCli.h"

#include <QCoreApplication>
#include <QProcess>

namespace parlor {

QString cliPath() {
    return QCoreApplication::applicationDirPath() + "/../../bin/parlor-cli";
}

CliRun runCli(const QStringList& arguments, const QByteArray& input, const QString& folder) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(cliPath(), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace parlor

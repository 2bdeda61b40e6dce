#pragma once

#include <QStringList>

namespace parlor {

struct CliRun {
    int exitCode = -1; ///< -1 if the program crashed or hung
    QString out;
    QString err;
};

/// The path of the parlor-cli that was built with these tests.
QString cliPath();

/// Runs the real parlor-cli to its end, in `folder` if one is given.
CliRun runCli(const QStringList& arguments, const QByteArray& input = {}, const QString& folder = {});

} // namespace parlor

#pragma once

#include "tests/support/TestRunner.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

/// Makes a test class known to its program.
#define PARLOR_TEST(Class) const bool registered##Class = parlor::registerTest<Class>();

/// Skips the test, visibly, unless PARLOR_REFERENCE_DATA names the folder of outside test sets.
#define REQUIRE_REFERENCE_DATA()                                                                                       \
    if (qEnvironmentVariableIsEmpty("PARLOR_REFERENCE_DATA"))                                                          \
    QSKIP("PARLOR_REFERENCE_DATA is not set")

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))

namespace parlor {

/// The path of a file among the outside test sets, such as "poker/euler54.txt".
QString referenceFile(const QString& name);
/// The rows of a tab-separated reference file, without its header.
QList<QStringList> referenceRows(const QString& name);
/// True under `./dev check-long`.
bool longChecksWanted();

QByteArray readFile(const QString& path);
/// Returns `path`.
QString writeFile(const QString& path, const QByteArray& bytes);

} // namespace parlor

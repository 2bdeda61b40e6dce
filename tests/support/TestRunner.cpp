#include "tests/support/TestRunner.h"

#include <QTemporaryDir>
#include <QTest>

#include <vector>

namespace parlor {

namespace {

std::vector<TestFactory>& factories() {
    static std::vector<TestFactory> all;
    return all;
}

} // namespace

bool registerTest(TestFactory factory) noexcept {
    factories().push_back(factory);
    return true;
}

int runTests(const QStringList& arguments) {
    const QString wanted = arguments.value(1);
    const QTemporaryDir profile;
    qputenv("PARLOR_DATA_DIR", QFile::encodeName(profile.path()));
    // On Windows the results would go to a debugger. It is set here, since Wine passes on no variable named QT_….
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));

    int classesRun = 0;
    int failures = 0;
    for (const TestFactory factory : factories()) {
        const std::unique_ptr<QObject> test = factory();
        if (wanted.isEmpty() || QString(test->metaObject()->className()).section("::", -1) == wanted) {
            failures += QTest::qExec(test.get(), arguments.mid(0, 1) + arguments.mid(2));
            ++classesRun;
        }
    }
    if (classesRun == 0)
        qWarning("This program has no test class named %s.", qPrintable(wanted));
    return classesRun > 0 && failures == 0 ? 0 : 1;
}

} // namespace parlor

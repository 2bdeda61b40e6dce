#pragma once

#include <QObject>

#include <memory>

namespace parlor {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(TestFactory factory) noexcept;

template <typename Test>
bool registerTest() noexcept {
    return registerTest([]() -> std::unique_ptr<QObject> { return std::make_unique<Test>(); });
}

/// Runs the test class that the first argument names, handing Qt Test the rest; with no argument, every class. The
/// data folder is a temporary one.
int runTests(const QStringList& arguments);

} // namespace parlor

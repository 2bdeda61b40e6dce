// Highway 1.0's shared library calibrates a benchmark timer as it loads, which costs a quarter of an empty window's
// whole start. These stand-ins for the three functions that Parlor calls load it on first use instead.

#include <QLibrary>

#include <hwy/targets.h>

namespace {

template <typename Function>
Function* highwayFunction(const char* mangledName) {
    QLibrary library("hwy", 1);
    const QFunctionPointer function = library.resolve(mangledName);
    if (!function)
        qFatal("%s", qPrintable(library.errorString()));
    return reinterpret_cast<Function*>(function);
}

} // namespace

namespace hwy {

int64_t SupportedTargets() {
    static auto* const function = highwayFunction<int64_t()>("_ZN3hwy16SupportedTargetsEv");
    return function();
}

ChosenTarget& GetChosenTarget() {
    static auto* const function = highwayFunction<ChosenTarget&()>("_ZN3hwy15GetChosenTargetEv");
    return function();
}

void SetSupportedTargetsForTest(int64_t targets) {
    static auto* const function = highwayFunction<void(int64_t)>("_ZN3hwy26SetSupportedTargetsForTestEl");
    function(targets);
}

} // namespace hwy

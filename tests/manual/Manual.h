#pragma once

#include <QDir>

namespace parlor {

inline QDir manualFolder() {
    return {QStringLiteral(PARLOR_SOURCES "/docs/manual")};
}

/// True under `./dev manual`, when the tests write into the manual what they would otherwise only check.
inline bool remakesManual() {
    return qEnvironmentVariableIsSet("PARLOR_REMAKE_MANUAL");
}

} // namespace parlor

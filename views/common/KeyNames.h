#pragma once

#include <QString>

namespace parlor {

/// The text with its shortcuts written as the platform writes them: "Ctrl+T" is "⌘T" on macOS.
QString withNativeKeys(QString text);

} // namespace parlor

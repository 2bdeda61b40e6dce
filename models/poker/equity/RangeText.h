#pragma once

#include "models/common/Result.h"
#include "models/poker/equity/HandRange.h"

namespace parlor {

/// Reads and writes ranges as players do: `QQ+,AJo+,T9s-65s,AhKh`, or `random`.
class RangeText {
    Q_DECLARE_TR_FUNCTIONS(RangeText)

public:
    /// All of the text or none of it: a failure names the first part that cannot be read.
    static Result<HandRange> read(const QString& text);
    /// A short text that read() turns into the same range; empty for no hands.
    static QString write(const HandRange& range);
};

} // namespace parlor

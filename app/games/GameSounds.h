#pragma once

#include "models/records/GameRecord.h"

#include <functional>

class QWidget;

namespace parlor {

class Records;

/// A celebration for each win of that kind that reaches the records, and a sound for each loss.
void cheerResults(QWidget& page, const Records& records, RecordKind kind);

/// A slot that calls `then` if `count` has risen since it was last asked.
std::function<void()> whenRisen(const std::function<qsizetype()>& count, const std::function<void()>& then);

} // namespace parlor

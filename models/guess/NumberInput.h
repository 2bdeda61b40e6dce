#pragma once

#include "models/common/Result.h"
#include "models/guess/NumberRange.h"

namespace parlor {

/// Reads two whole numbers as people write them, such as "1 to 100", "-5--1" or one a line under a title. Ends in the
/// wrong order are swapped.
Result<NumberRange> getRange(const QString& text);
/// The same, from a text file. A failure names the file.
Result<NumberRange> getRangeFromFile(const QString& path);

/// Reads a guess. It is refused if it is no whole number or lies outside the range.
Result<qint64> getGuess(const QString& text, NumberRange range);

/// "1 1000": the form in which a range is printed and stored, and which getRange() reads back.
QString rangeKey(NumberRange range);

} // namespace parlor

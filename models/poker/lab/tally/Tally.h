#pragma once

#include "models/common/Result.h"
#include "models/poker/HandCategory.h"

#include <QCoreApplication>

#include <optional>

namespace parlor {

/// What one group has counted from real cards.
struct Tally {
    Q_DECLARE_TR_FUNCTIONS(Tally)

public:
    static constexpr qint64 maxCount = 1'000'000'000'000;

    QString group;
    CategoryCounts counts = {};

    /// By its key, its name in English or in the person's language, or a usual other name, in any letter case.
    static std::optional<HandCategory> categoryNamed(const QString& name);
    /// Reads a whole number as a spreadsheet may write it: "1,234" if `thousandsMark` is the comma, "1 234", "12.0",
    /// and nothing or a dash for 0. A failure names the text and what is wrong with it.
    static Result<qint64> readCount(const QString& text, QChar thousandsMark);
};

} // namespace parlor

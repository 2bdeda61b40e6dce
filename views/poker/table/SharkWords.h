#pragma once

#include "models/poker/table/opponents/shark/RivalTallies.h"

#include <QCoreApplication>

namespace parlor {

/// What the Shark tells the person about their play.
class SharkWords {
    Q_DECLARE_TR_FUNCTIONS(SharkWords)

public:
    /// In Markdown.
    static QString notes(const RivalTallies& tallies);
};

} // namespace parlor

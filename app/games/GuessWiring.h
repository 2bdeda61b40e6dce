#pragma once

#include "app/games/Wiring.h"

namespace parlor {

/// Joins Guess the number to its page, the settings and the records.
class GuessWiring : public Wiring {
    Q_OBJECT

public:
    using Wiring::Wiring;

    Page* createPage(const QString& key) override;
};

} // namespace parlor

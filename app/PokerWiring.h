#pragma once

#include "app/Wiring.h"

namespace parlor {

/// Joins poker's models to their pages, the settings and the records.
class PokerWiring : public Wiring {
    Q_OBJECT

public:
    using Wiring::Wiring;

    Page* createPage(const QString& key) override;
};

} // namespace parlor

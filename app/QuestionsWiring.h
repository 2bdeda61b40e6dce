#pragma once

#include "app/Wiring.h"

namespace parlor {

/// Joins the question tree to its two pages, the settings and the records.
class QuestionsWiring : public Wiring {
    Q_OBJECT

public:
    using Wiring::Wiring;

    Page* createPage(const QString& key) override;
    /// One of the two pages is showing when this is called.
    void openFile(const QString& path);
};

} // namespace parlor

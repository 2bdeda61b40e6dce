#pragma once

#include "models/connect4/rules/BoardRules.h"

#include <QListWidget>

namespace parlor {

/// The variants to choose from, each with a small picture and its rules in two lines.
class VariantList : public QListWidget {
    Q_OBJECT

public:
    explicit VariantList(QWidget* parent = nullptr);

    const BoardRules& chosen() const;
    void choose(const BoardRules& rules);
};

} // namespace parlor

#pragma once

#include "models/common/Result.h"
#include "models/poker/HandCategory.h"

#include <QVariantMap>

namespace parlor {

/// The class's sheet as it is kept: each cell just as it was typed, so that a wrong one can be mended.
struct TallySheet {
    struct Group {
        QString name;
        std::array<QString, handCategoryCount> cells;

        bool isEmpty() const;
        bool operator==(const Group&) const = default;
    };

    int cardsPerHand = 5;
    QList<Group> groups;

    QVariantMap toMap() const;
    static Result<TallySheet> fromMap(const QVariantMap& fields);
};

} // namespace parlor

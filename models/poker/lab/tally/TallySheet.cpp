#include "models/poker/lab/tally/TallySheet.h"

#include <algorithm>

namespace parlor {

bool TallySheet::Group::isEmpty() const {
    return name.isEmpty() && std::ranges::all_of(cells, &QString::isEmpty);
}

QVariantMap TallySheet::toMap() const {
    QVariantList list;
    for (const Group& group : groups) {
        QVariantMap fields{{"name", group.name}};
        for (int row = 0; row < handCategoryCount; ++row) {
            if (!group.cells[row].isEmpty())
                fields[categoryKey(handCategories[row])] = group.cells[row];
        }
        list.append(fields);
    }
    return {{"cards", cardsPerHand}, {"groups", list}};
}

Result<TallySheet> TallySheet::fromMap(const QVariantMap& fields) {
    TallySheet sheet{fields["cards"].toInt(), {}};
    if ((sheet.cardsPerHand != 5 && sheet.cardsPerHand != 7) || fields["groups"].typeId() != QMetaType::QVariantList)
        return Failure{QStringLiteral("no cards or no groups")};
    for (const QVariant& entry : fields["groups"].toList()) {
        const QVariantMap group = entry.toMap();
        sheet.groups.append({group["name"].toString(), {}});
        for (int row = 0; row < handCategoryCount; ++row)
            sheet.groups.back().cells[row] = group[categoryKey(handCategories[row])].toString();
    }
    return sheet;
}

} // namespace parlor

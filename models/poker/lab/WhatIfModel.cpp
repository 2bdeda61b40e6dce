#include "models/poker/lab/WhatIfModel.h"

#include "models/poker/PokerNames.h"
#include "models/poker/PokerNumbers.h"

#include <QLocale>

#include <cmath>

namespace parlor {

void WhatIfModel::compare(const OddsSample& sample, const OddsSample& standard) {
    m_sample = sample;
    m_standard = standard;
    refresh(static_cast<int>(sample.deck.categories().size()));
}

QVariant WhatIfModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const auto category = static_cast<HandCategory>(index.row());
    switch (role) {
    case Qt::DisplayRole: return textAt(category, index.column());
    case Qt::TextAlignmentRole: return alignmentOf(index.column() == Order ? Hand : index.column());
    case NumberRole: return index.column() == Order ? QVariant() : numberAt(category, index.column());
    case Qt::ToolTipRole:
        return tr("%1\nThis deck: %2 exact, %3 dealt\nStandard deck: %4 exact, %5 dealt\n%6")
            .arg(textAt(category, Hand), textAt(category, Exact), textAt(category, Dealt),
                 textAt(category, StandardExact), textAt(category, StandardDealt), textAt(category, Order))
            .trimmed();
    default: return {};
    }
}

QVariant WhatIfModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return QStringList{tr("Hand"),           tr("Ways"),          tr("Exact"),
                           tr("Dealt"),          tr("Standard deck"), tr("Standard, dealt"),
                           tr("Order of rarity")}
            .value(section);
    return role == Qt::TextAlignmentRole ? alignmentOf(section == Order ? Hand : section) : QVariant();
}

double WhatIfModel::numberAt(HandCategory category, int column) const {
    switch (column) {
    case Hand: return static_cast<int>(category);
    case Count: return static_cast<double>(m_sample.exact[category]);
    case Exact: return m_sample.exact.share(category);
    case Dealt: return m_sample.counts.share(category);
    case StandardExact: return m_standard.exact.share(category);
    default: return m_standard.counts.share(category);
    }
}

QString WhatIfModel::textAt(HandCategory category, int column) const {
    switch (column) {
    case Hand: return PokerNames::of(category);
    case Count: return QLocale().toString(m_sample.exact[category]);
    case Order: return changeOfOrder(category);
    default: return PokerNumbers::significantPercent(numberAt(category, column), 4);
    }
}

QString WhatIfModel::changeOfOrder(HandCategory category) const {
    const CategoryCounts& here = m_sample.exact;
    const CategoryCounts& usual = m_standard.exact;
    if (here[category] == 0)
        return tr("impossible");
    if (usual[category] == 0)
        return tr("only with wild cards");
    // Of those that it has passed, the one that is usually farthest away says the most.
    std::optional<HandCategory> passed;
    const auto distance = [&](HandCategory other) {
        return std::abs(std::log(usual.share(other) / usual.share(category)));
    };
    for (const HandCategory other : handCategories) {
        const bool hasPassed = here[other] > 0 && (here[category] - here[other]) * (usual[category] - usual[other]) < 0;
        if (hasPassed && (!passed || distance(other) > distance(*passed)))
            passed = other;
    }
    if (!passed)
        return {};
    //: %1 is a kind of hand, such as "Full house".
    return (here[category] > here[*passed] ? tr("▲ commoner than %1") : tr("▼ rarer than %1"))
        .arg(PokerNames::of(*passed));
}

} // namespace parlor

#include "models/poker/advisor/HoldCell.h"

#include "models/poker/PokerNames.h"
#include "models/poker/advisor/HoldsModel.h"

#include <QLocale>

namespace parlor {

QVariant holdCell(const PokerHand& hand, unsigned places, int role) {
    PokerHand kept;
    QVariantList indices;
    for (int place = 0; place < hand.size(); ++place) {
        indices.append(hand.cards()[place].index());
        if ((places >> place & 1) != 0)
            kept.add(hand.cards()[place]);
    }
    switch (role) {
    case Qt::DisplayRole: return kept.isEmpty() ? HoldsModel::tr("Draw five") : kept.toString();
    case Qt::AccessibleTextRole: return kept.isEmpty() ? HoldsModel::tr("Draw five") : PokerNames::of(kept.cards());
    case PokerItemModel::NumberRole: return places;
    case PokerItemModel::CardRole: return indices;
    default: return {};
    }
}

QVariant handCell(const PokerHand& hand, int role) {
    return holdCell(hand, (1U << hand.size()) - 1, role);
}

QString writtenPay(double pay) {
    return QLocale().toString(pay, 'f', pay > 0 && pay < 0.0001 ? 7 : 4);
}

} // namespace parlor

#include "models/poker/draw/FinalHand.h"

#include "models/poker/PokerNames.h"
#include "models/poker/PokerNumbers.h"

#include <QLocale>

namespace parlor {

QString FinalHand::name() const {
    return m_place == lowPair    ? tr("Low pair")
           : m_place == highPair ? tr("Jacks or better")
                                 : PokerNames::of(category());
}

double FinalHand::chanceIn(const DrawOutcomes& outcomes) const {
    return static_cast<double>(drawsIn(outcomes)) / static_cast<double>(outcomes.counts.total());
}

QString FinalHand::describeChance(const DrawOutcomes& outcomes) const {
    const QLocale locale;
    return tr("%1: %2, or exactly %3 in %4")
        .arg(name(), PokerNumbers::significantPercent(chanceIn(outcomes), 4), locale.toString(drawsIn(outcomes)),
             locale.toString(outcomes.counts.total()));
}

qint64 FinalHand::drawsIn(const DrawOutcomes& outcomes) const {
    if (m_place == highPair)
        return outcomes.highPairs;
    return outcomes.counts[category()] - (m_place == lowPair ? outcomes.highPairs : 0);
}

} // namespace parlor

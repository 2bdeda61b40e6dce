#include "models/poker/equity/study/EquityWords.h"

#include "models/poker/PokerNames.h"
#include "models/poker/PokerNumbers.h"

#include <QLocale>

#include <cmath>

namespace parlor {

QString EquityWords::share(double share, double margin) {
    const double nearestEnd = std::min(share, 1 - share);
    int decimals = 1;
    while (nearestEnd > 0 && nearestEnd < 0.005 / std::pow(10, decimals) && decimals < 6)
        ++decimals;
    const QString text = PokerNumbers::percent(share, decimals);
    return margin == 0 ? text : QStringLiteral("%1 ± %2").arg(text, PokerNumbers::percent(std::max(margin, 0.001), 1));
}

QString EquityWords::method(double margin) {
    return margin == 0 ? tr("exact") : tr("simulated, ±%1").arg(PokerNumbers::percent(std::max(margin, 0.001), 1));
}

QString EquityWords::summary(const EquityEntries& entries) {
    constexpr qsizetype longest = 60;
    QStringList parts;
    for (int field = 0; field < EquityEntries::fieldCount; ++field) {
        const QString text = entries.text(field).simplified();
        if (!text.isEmpty())
            parts.append(EquityEntries::tr("%1: %2").arg(EquityEntries::nameOf(field),
                                                         text.size() > longest ? text.first(longest) + u'…' : text));
    }
    return parts.join(" · ");
}

QString EquityWords::leader(const EquityFigure& now) {
    for (int player = 0; player < now.matchup.players(); ++player) {
        if (now.standingOf(player) != EquityFigure::Standing::Ahead)
            continue;
        const double equity = now.equities.equity(player);
        const QString name = EquityEntries::nameOf(player);
        return now.isExact() ? tr("%1 is ahead with %2").arg(name, share(equity))
                             : tr("%1 is ahead with about %2").arg(name, PokerNumbers::percent(equity, 0));
    }
    return now.isExact() ? tr("The lead is shared") : tr("Too close to tell");
}

QString EquityWords::outs(const EquityFigures& figures, int player) {
    using enum EquityFigure::Standing;
    const std::vector<EquityFigure>& next = figures.afterNextCard();
    if (next.empty())
        return figures.now().matchup.board().isEmpty()
                   ? tr("Give the board three cards to see which next cards change the lead.")
                   : tr("The board is complete: no card is to come.");
    int turning = 0;
    bool levels = false;
    for (const EquityFigure& afterCard : next) {
        if (figures.turnsTheTables(afterCard, player)) {
            ++turning;
            levels = levels || afterCard.standingOf(player) == Level;
        }
    }
    const QString name = EquityEntries::nameOf(player);
    const QString cards = QString::number(next.size());
    if (figures.now().standingOf(player) == Ahead)
        return turning == 0 ? tr("%1 stays ahead whichever card comes next.").arg(name)
                            : tr("%1 loses the lead with %n of the %2 cards that can come next.", nullptr, turning)
                                  .arg(name, cards);
    if (turning == 0)
        return tr("%1 has no outs: no next card gives them the lead.").arg(name);
    return (levels ? tr("%1 leads or draws level with %n of the %2 cards that can come next.", nullptr, turning)
                   : tr("%1 takes the lead with %n of the %2 cards that can come next.", nullptr, turning))
        .arg(name, cards);
}

QString EquityWords::streets(const EquityFigures& figures, int player) {
    QStringList shares;
    for (const EquityFigure* street : figures.streets())
        shares.append((street->isExact() ? "" : "≈") + share(street->equities.equity(player)));
    return tr("The equity of %1 as the board came: %2").arg(EquityEntries::nameOf(player), shares.join(" → "));
}

QString EquityWords::finalHand(const EquityFigure& now, int player) {
    return tr("How often %1 (blue) and %2 (grey) end with each hand.")
        .arg(EquityEntries::nameOf(player), EquityEntries::nameOf(now.rivalOf(player)));
}

EquityWords::Call EquityWords::call(const EquityFigure& now, int player, int pot, int call) {
    const QLocale locale;
    const int finalPot = pot + call;
    const double equity = now.equities.equity(player);
    const double margin = now.equities.margin(player);
    const double needed = static_cast<double>(call) / finalPot;
    const double gain = (equity - needed) * finalPot;
    const QString chips = locale.toString(std::abs(gain), 'f', std::abs(gain) < 0.05 ? 4 : 1);
    const QString reason = tr("%1 pays %2 into a pot of %3, so needs %4 of it, and has %5. This holds if nobody bets "
                              "again.")
                               .arg(EquityEntries::nameOf(player), locale.toString(call), locale.toString(finalPot),
                                    share(needed), share(equity, margin));
    if (std::abs(equity - needed) <= margin + 1e-12)
        return {Call::Verdict::Even, now.isExact() ? tr("A call breaks even.") : tr("Too close to tell"), reason};
    if (gain > 0)
        return {Call::Verdict::Pays, tr("A call pays: it gains %1 on average.").arg(chips), reason};
    return {Call::Verdict::Loses, tr("A call does not pay: it loses %1 on average.").arg(chips), reason};
}

} // namespace parlor

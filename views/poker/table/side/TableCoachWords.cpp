#include "views/poker/table/side/TableCoachWords.h"

#include "models/poker/PokerNumbers.h"
#include "views/poker/table/TableWords.h"

namespace parlor {

QString TableCoachWords::reason(const SeatView& view, const TableAdvice& advice) {
    using enum TableAdvice::Reason;
    const auto besideOdds = [&](const QString& sentence) {
        const double needed = static_cast<double>(view.table.owed(view.seat)) / view.table.potAfterCall();
        return sentence.arg(PokerNumbers::percent(advice.chance, 0), PokerNumbers::percent(needed, 0));
    };
    switch (advice.reason) {
    case None: break;
    case TooDear: return besideOdds(tr("This hand wins about %1 of the time, and a call needs %2."));
    case TroubleAhead: return tr("The price looks fair, but such a hand wins little and can lose more.");
    case WorthThePrice: return besideOdds(tr("This hand wins about %1 of the time, and a call needs only %2."));
    case MayImprove: return tr("The hand is behind, but others may fold, and a good draw wins more bets.");
    case CatchesBluffs: return tr("This hand beats a bluff, and always folding it would make bluffs pay.");
    case FreeToStay: return tr("Staying in is free, and a bet would mostly be called by better hands.");
    case Trap: return tr("The hand is probably best, and a check lets the others bet into it.");
    case Ahead: return tr("This hand wins more than its share of pots, so a bigger pot pays.");
    case Pressure: return tr("A raise may win the pot now, and the draw can still help.");
    case Bluff: return tr("This hand will hardly win a showdown, but a bluff may make the others fold.");
    case ThinValue: return tr("A weaker hand may call, and a slightly better one may fold.");
    case KeepMade: return tr("Keep what you have made, and draw as many as you can to better it.");
    case KeepKicker: return tr("Keeping a spare card hides what you hold.");
    case KeepFour: return tr("One card can complete a straight or a flush.");
    case KeepHighCards: return tr("Nothing is made yet, and high cards make the best pairs.");
    case KeepNothing: return tr("No card here is worth keeping.");
    case PatHand: return tr("The hand is complete, and a draw could only spoil it.");
    case PatBluff: return tr("Standing pat makes the others fear a straight or better.");
    }
    return {};
}

QString TableCoachWords::cost(const CostlyDecision& decision) {
    const TableState::Phase phase = decision.view.table.phase;
    const int chips = decision.chips;
    const QString sentence = phase == TableState::FirstBetting
                                 ? tr("“%1” before the draw loses about %Ln chip(s) on average.", nullptr, chips)
                             : phase == TableState::Drawing
                                 ? tr("“%1” loses about %Ln chip(s) on average.", nullptr, chips)
                                 : tr("“%1” after the draw loses about %Ln chip(s) on average.", nullptr, chips);
    return sentence.arg(TableWords::advice(decision.view, decision.made));
}

} // namespace parlor

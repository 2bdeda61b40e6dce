#pragma once

#include "models/poker/table/TableGame.h"

#include <QList>

/// Sets up and plays hands for tests.
namespace parlor::tableScript {

/// A hand in which the first seats hold `hands`, and the rest is dealt as the other cards lie after shuffling by
/// `seed`.
TableHand deal(const QList<int>& stacks, int button, const QStringList& hands = {}, std::uint64_t seed = 1,
               TableTerms terms = {});
/// Plays a letter a move: f folds, c checks or calls, r bets or raises, and a digit draws that many of the first cards.
/// Spaces are skipped. False at the first move that is refused.
bool play(TableHand& hand, const QString& moves);
/// Any legal move, with few folds, so that hands go far.
TableMove randomMove(const TableHand& hand, Random& random);

QList<int> stacksOf(const TableHand& hand);
/// The seats of all events of that kind, in their order.
QList<int> seatsOf(const TableHand& hand, TableEvent::Kind kind);

/// Has the person check or call, and stand pat, until the hand is over.
void callToTheEnd(TableGame& game);

} // namespace parlor::tableScript

#pragma once

#include "models/poker/HandValue.h"
#include "models/poker/engine/DealingRule.h"
#include "models/poker/engine/Pile.h"

#include <QList>

namespace parlor {

/// The inner loops for one kind of processor. All kinds give the same results.
struct HandKernels {
    const char* name;
    /// Deals the next rows of hands of 5 or 7 cards, and marks as gaps those that dealingRule throws out.
    void (*deal)(dealingRule::Generators& generators, int cardsPerHand, HandBatch& batch);
    /// Fills in the categories of hands of 5 to 7 cards.
    void (*classify)(int cardsPerHand, HandBatch& batch);
    /// Adds the batch's categories, but for five of a kind, to `counts`.
    void (*tally)(const HandBatch& batch, CategoryCounts& counts);
    /// Writes HandBatch::size values of five-card hands.
    void (*rank)(const HandBatch& batch, HandValue* values);
    /// As deal(), into the columns that follow those of the pile's known cards.
    void (*dealFrom)(dealingRule::Generators& generators, const Pile& pile, HandBatch& batch);
    /// As classify(), for any kind of deck but the standard one.
    void (*classifyOther)(DeckKind kind, int cardsPerHand, HandBatch& batch);
};

/// One hand at a time, with no vectors: the definition that the others are tested against.
const HandKernels& plainKernels();
/// Those for the widest vectors that this processor has.
const HandKernels& fastestKernels();
/// For tests and benchmarks: all that this processor can run, the fastest first and the plain ones last.
QList<HandKernels> availableKernels();

} // namespace parlor

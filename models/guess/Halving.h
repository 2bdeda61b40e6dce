#pragma once

#include "models/guess/NumberRange.h"

#include <QList>

/// Exact facts about always guessing the midpoint, the best possible play, found without visiting each secret.
namespace parlor::halving {

/// floor(log2 n) + 1 for n numbers.
int worstCase(NumberRange range);
double mean(NumberRange range);
/// How many secrets take 1 guess, 2 guesses, and so on up to the worst case.
QList<quint64> secretsByGuesses(NumberRange range);
int guessesFor(NumberRange range, qint64 secret);
/// The lowest secrets that take the worst case, at most `limit` of them.
QList<qint64> hardestSecrets(NumberRange range, int limit);

constexpr int mostStars = 3;
/// All of them within the worst case, so that halving always earns them; two within half as many guesses again; else
/// one.
int starsFor(NumberRange range, int guesses);

} // namespace parlor::halving

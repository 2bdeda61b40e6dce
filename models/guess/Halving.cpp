#include "models/guess/Halving.h"

#include <bit>

namespace parlor::halving {

namespace {

void collectHardest(NumberRange range, int guesses, int limit, QList<qint64>& found) {
    if (found.size() >= limit || worstCase(range) < guesses)
        return;
    const qint64 middle = range.midpoint();
    if (guesses == 1)
        found.append(middle);
    if (middle > range.low)
        collectHardest({range.low, middle - 1}, guesses - 1, limit, found);
    if (middle < range.high)
        collectHardest({middle + 1, range.high}, guesses - 1, limit, found);
}

} // namespace

int worstCase(NumberRange range) {
    const quint64 count = range.span() + 1;
    return count == 0 ? 65 : static_cast<int>(std::bit_width(count));
}

double mean(NumberRange range) {
    double total = 0;
    int guesses = 0;
    for (const quint64 secrets : secretsByGuesses(range))
        total += static_cast<double>(secrets) * ++guesses;
    return total / range.count();
}

QList<quint64> secretsByGuesses(NumberRange range) {
    // Each level of the search is full but the last, which holds what is left.
    QList<quint64> counts;
    quint64 left = range.span() + 1;
    for (int level = 0; level < worstCase(range) - 1; ++level)
        left -= counts.emplace_back(quint64{1} << level);
    counts.append(left);
    return counts;
}

int guessesFor(NumberRange range, qint64 secret) {
    int guesses = 1;
    for (; range.midpoint() != secret; ++guesses) {
        if (range.midpoint() > secret)
            range.high = range.midpoint() - 1;
        else
            range.low = range.midpoint() + 1;
    }
    return guesses;
}

QList<qint64> hardestSecrets(NumberRange range, int limit) {
    QList<qint64> found;
    collectHardest(range, worstCase(range), limit, found);
    return found;
}

int starsFor(NumberRange range, int guesses) {
    const int worst = worstCase(range);
    return guesses <= worst ? mostStars : guesses <= worst + (worst + 1) / 2 ? 2 : 1;
}

} // namespace parlor::halving

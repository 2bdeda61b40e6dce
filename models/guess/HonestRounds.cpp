#include "models/guess/HonestRounds.h"

#include "models/guess/NumberInput.h"

#include <QCoreApplication>

#include <algorithm>

namespace parlor {

qint64 getSecret(NumberRange range, Random& random) {
    return range.at(random.upTo(range.span()));
}

GuessVerdict processGuess(qint64 guess, qint64 secret) {
    if (guess == secret)
        return GuessVerdict::Correct;
    return guess > secret ? GuessVerdict::TooHigh : GuessVerdict::TooLow;
}

QList<Stretch> HonestRound::stretches() const {
    return m_exhausted ? QList<Stretch>() : QList<Stretch>{{numbersLeft()}};
}

void HonestRound::take(GuessTurn turn) {
    if (isOver())
        return;
    addTurn(turn);
    const auto [number, verdict] = turn;
    NumberRange left = numbersLeft();
    if (verdict == GuessVerdict::Correct)
        left = {number, number};
    else if (verdict == GuessVerdict::TooHigh ? number <= left.low : number >= left.high)
        m_exhausted = true;
    else if (verdict == GuessVerdict::TooHigh)
        left.high = std::min(left.high, number - 1);
    else
        left.low = std::max(left.low, number + 1);
    m_left.append(left);
}

Result<GuessVerdict> PlayerRound::play(const QString& typed) {
    const Result<qint64> guess = getGuess(typed, range());
    if (!guess)
        return guess.failure();
    const GuessVerdict verdict = processGuess(*guess, m_secret);
    take({*guess, verdict});
    return verdict;
}

QList<int> ComputerRound::faultyTurns() const {
    if (!stretches().isEmpty())
        return {};
    const int last = turnCount() - 1;
    for (int earlier = last - 1; earlier >= 0; --earlier) {
        if (turns()[earlier].verdict != turns()[last].verdict)
            return {earlier, last};
    }
    return {last};
}

QString ComputerRound::conflict() const {
    const QList<int> faulty = faultyTurns();
    if (faulty.isEmpty())
        return {};
    const GuessTurn last = turns().last();
    const auto say = [](const char* sentence) { return QCoreApplication::translate("ComputerRound", sentence); };
    if (faulty.size() == 2) {
        const qint64 other = turns()[faulty.first()].number;
        return say(QT_TRANSLATE_NOOP(
                       "ComputerRound",
                       "You said that %1 is too low and that %2 is too high, but no number lies between them."))
            .arg(std::min(other, last.number))
            .arg(std::max(other, last.number));
    }
    return say(last.verdict == GuessVerdict::TooHigh
                   ? QT_TRANSLATE_NOOP("ComputerRound", "You said that %1 is too high, but the range starts at %1.")
                   : QT_TRANSLATE_NOOP("ComputerRound", "You said that %1 is too low, but the range ends at %1."))
        .arg(last.number);
}

} // namespace parlor

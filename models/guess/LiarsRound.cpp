#include "models/guess/LiarsRound.h"

#include <algorithm>

namespace parlor {

Status LiarsRound::check(NumberRange range) {
    if (range.span() >= maxNumbers)
        return Failure{tr("The liar's game takes a range of at most a billion numbers.")};
    return Success{};
}

LiarsRound::LiarsRound(NumberRange range, int allowedLies)
    : NumberRound(range), m_allowedLies(allowedLies), m_stretches{{range}} {
    planNextQuestion();
}

qint64 LiarsRound::threshold() const {
    quint64 offset = m_plan.numbersBelow - 1;
    for (const Stretch& stretch : m_stretches) {
        if (offset <= stretch.numbers.span())
            return stretch.numbers.at(offset);
        offset -= stretch.numbers.span() + 1;
    }
    return range().high;
}

void LiarsRound::play(bool greater) {
    if (isOver())
        return;
    const qint64 asked = threshold();
    addTurn({asked, greater ? GuessVerdict::TooLow : GuessVerdict::TooHigh});
    QList<Stretch> left;
    const auto keep = [&](NumberRange numbers, int lies) {
        if (numbers.low > numbers.high || lies > m_allowedLies)
            return;
        if (!left.isEmpty() && left.last().lies == lies && left.last().numbers.high + 1 == numbers.low)
            left.last().numbers.high = numbers.high;
        else
            left.append({numbers, lies});
    };
    for (const auto& [numbers, lies] : std::as_const(m_stretches)) {
        keep({numbers.low, std::min(numbers.high, asked)}, lies + (greater ? 1 : 0));
        keep({std::max(numbers.low, asked + 1), numbers.high}, lies + (greater ? 0 : 1));
    }
    m_stretches = left;
    planNextQuestion();
}

bool LiarsRound::isOver() const {
    return isOverruled() || (m_stretches.size() == 1 && m_stretches.first().numbers.span() == 0);
}

QList<int> LiarsRound::faultyTurns() const {
    return isOver() ? liesAbout(isOverruled() ? m_claimedSecret : number()) : QList<int>();
}

QList<int> LiarsRound::liesAbout(qint64 secret) const {
    QList<int> lies;
    for (int turn = 0; turn < turnCount(); ++turn) {
        if ((secret > turns()[turn].number) != (turns()[turn].verdict == GuessVerdict::TooLow))
            lies.append(turn);
    }
    return lies;
}

void LiarsRound::overrule(qint64 secret) {
    if (isOver() && liesAbout(secret).size() > m_allowedLies) {
        m_claimedSecret = secret;
        m_stretches.clear();
    }
}

void LiarsRound::planNextQuestion() {
    LiarsStrategy::Runs runs;
    for (const auto& [numbers, lies] : std::as_const(m_stretches))
        runs.append({numbers.span() + 1, m_allowedLies - lies});
    m_plan = isOver() ? LiarsStrategy::Plan{.isProven = true} : m_strategy->plan(runs);
}

} // namespace parlor

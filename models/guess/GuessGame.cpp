#include "models/guess/GuessGame.h"

#include "models/guess/NumberInput.h"

#include <QLocale>

#include <algorithm>

namespace parlor {

QVariantMap SavedGuessGame::toMap() const {
    QStringList written;
    for (const auto& [number, verdict] : turns)
        written.append(QStringLiteral("%1:%2").arg(number).arg(static_cast<int>(verdict)));
    return {{"range", rangeKey(setup.range)},
            {"computerGuesses", setup.computerGuesses},
            {"lies", setup.lies},
            {"turns", written.join(u' ')},
            {"secret", turns.isEmpty() ? QString() : QString::number(secret)}};
}

Result<SavedGuessGame> SavedGuessGame::fromMap(const QVariantMap& map) {
    const Result<NumberRange> range = getRange(map["range"].toString());
    if (!range)
        return range.failure();
    const bool computerGuesses = map["computerGuesses"].toBool();
    const int lies = computerGuesses ? std::clamp(map["lies"].toInt(), 0, LiarsStrategy::maxLies) : 0;
    SavedGuessGame saved{{*range, computerGuesses, lies}, 0, {}};
    const Result<qint64> secret = getGuess(map["secret"].toString(), *range);
    if (!secret)
        return saved;
    saved.secret = *secret;
    for (const QString& turn : map["turns"].toString().split(u' ', Qt::SkipEmptyParts)) {
        const int verdict = std::clamp(turn.section(u':', 1).toInt(), 0, 2);
        saved.turns.append({turn.section(u':', 0, 0).toLongLong(), static_cast<GuessVerdict>(verdict)});
    }
    return saved;
}

GuessGame::GuessGame(std::uint64_t seed, QObject* parent) : QObject(parent), m_random(seed) {
    std::ignore = start({});
}

Status GuessGame::start(const GuessSetup& setup) {
    if (Status allowed = setup.lies > 0 ? LiarsRound::check(setup.range) : Success{}; !allowed)
        return allowed;
    m_setup = setup;
    m_secret = getSecret(setup.range, m_random);
    replay({});
    return Success{};
}

Status GuessGame::enterNumber(const QString& typed) {
    const Result<qint64> number = getGuess(typed, m_setup.range);
    if (!number)
        return number.failure();
    if (auto* liars = dynamic_cast<LiarsRound*>(m_round.get())) {
        liars->overrule(*number);
    } else if (awaitsGuess()) {
        if (Status possible = checkStillPossible(*number); !possible)
            return possible;
        play({*number});
        if (m_round->isOver())
            emit secretFound(m_setup.range, m_round->turnCount());
    }
    emit roundChanged();
    return Success{};
}

void GuessGame::answer(GuessVerdict verdict) {
    if (!m_setup.computerGuesses || m_round->isOver())
        return;
    play({.verdict = verdict});
    emit roundChanged();
}

void GuessGame::takeBack() {
    if (canTakeBack())
        replay(m_round->turns().first(m_round->turnCount() - 1));
}

SavedGuessGame GuessGame::save() const {
    return {m_setup, m_secret, m_round->isOver() ? QList<GuessTurn>() : m_round->turns()};
}

void GuessGame::restore(const SavedGuessGame& saved) {
    if (!start(saved.setup) || saved.turns.isEmpty())
        return;
    m_secret = saved.secret;
    replay(saved.turns);
}

Status GuessGame::checkStillPossible(qint64 guess) const {
    const NumberRange left = roundAs<PlayerRound>()->numbersLeft();
    if (guess < left.low)
        return Failure{tr("You already know that it is higher than %1. That guess does not count.")
                           .arg(QLocale().toString(left.low - 1))};
    if (guess > left.high)
        return Failure{tr("You already know that it is lower than %1. That guess does not count.")
                           .arg(QLocale().toString(left.high + 1))};
    return Success{};
}

void GuessGame::replay(const QList<GuessTurn>& turns) {
    if (!m_setup.computerGuesses)
        m_round = std::make_unique<PlayerRound>(m_setup.range, m_secret);
    else if (m_setup.lies == 0)
        m_round = std::make_unique<ComputerRound>(m_setup.range);
    else
        m_round = std::make_unique<LiarsRound>(m_setup.range, m_setup.lies);
    for (const GuessTurn& turn : turns)
        play(turn);
    emit roundChanged();
}

/// Plays the person's part of a turn: the number when they guess, the verdict when the computer does.
void GuessGame::play(GuessTurn turn) {
    if (auto* player = dynamic_cast<PlayerRound*>(m_round.get()))
        std::ignore = player->play(QString::number(turn.number));
    else if (auto* computer = dynamic_cast<ComputerRound*>(m_round.get()))
        computer->play(turn.verdict);
    else if (auto* liars = dynamic_cast<LiarsRound*>(m_round.get()))
        liars->play(turn.verdict == GuessVerdict::TooLow);
}

} // namespace parlor

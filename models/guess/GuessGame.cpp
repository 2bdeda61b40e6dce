#include "models/guess/GuessGame.h"

#include "models/guess/NumberInput.h"

#include <algorithm>

namespace parlor {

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
    } else if (!m_setup.computerGuesses && !m_round->isOver()) {
        play({*number});
        if (m_round->isOver())
            emit secretFound(m_setup.range, m_round->turnCount());
    }
    emit changed();
    return Success{};
}

void GuessGame::answer(GuessVerdict verdict) {
    if (!m_setup.computerGuesses || m_round->isOver())
        return;
    play({.verdict = verdict});
    emit changed();
}

void GuessGame::takeBack() {
    if (canTakeBack())
        replay(m_round->turns().first(m_round->turnCount() - 1));
}

QVariantMap GuessGame::save() const {
    QVariantMap saved{
        {"range", rangeKey(m_setup.range)}, {"computerGuesses", m_setup.computerGuesses}, {"lies", m_setup.lies}};
    QStringList turns;
    for (const auto& [number, verdict] : m_round->isOver() ? QList<GuessTurn>() : m_round->turns())
        turns.append(QStringLiteral("%1:%2").arg(number).arg(static_cast<int>(verdict)));
    saved.insert("turns", turns.join(u' '));
    saved.insert("secret", turns.isEmpty() ? QString() : QString::number(m_secret));
    return saved;
}

void GuessGame::restore(const QVariantMap& saved) {
    const Result<NumberRange> range = getRange(saved["range"].toString());
    const bool computerGuesses = saved["computerGuesses"].toBool();
    const int lies = computerGuesses ? std::clamp(saved["lies"].toInt(), 0, LiarsStrategy::maxLies) : 0;
    if (!range || !start({*range, computerGuesses, lies}))
        return;
    const Result<qint64> secret = getGuess(saved["secret"].toString(), *range);
    if (!secret)
        return;
    QList<GuessTurn> turns;
    for (const QString& turn : saved["turns"].toString().split(u' ', Qt::SkipEmptyParts)) {
        const int verdict = std::clamp(turn.section(u':', 1).toInt(), 0, 2);
        turns.append({turn.section(u':', 0, 0).toLongLong(), static_cast<GuessVerdict>(verdict)});
    }
    m_secret = *secret;
    replay(turns);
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
    emit changed();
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

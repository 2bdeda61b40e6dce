#include "models/questions/GuessingRound.h"

#include <algorithm>

namespace parlor {

void GuessingRound::reply(Reply reply) {
    if (!accepts(reply))
        return;
    m_turns.push_back({m_prompt, reply});
    if (m_stage == Stage::Placing) {
        ++m_turnsPlacing;
        place();
    } else if (m_stage == Stage::Asking || reply == Reply::No) {
        advance();
    } else {
        m_stage = Stage::Guessed;
        conclude();
    }
}

void GuessingRound::back() {
    if (!canGoBack())
        return;
    if (m_turnsPlacing > 0) {
        --m_turnsPlacing;
        m_turns.pop_back();
        place();
    } else if (!m_object.isEmpty()) {
        m_object.clear();
        m_review = {};
        advance();
    } else {
        m_prompt = m_turns.back().node;
        m_stage = m_guesser->isQuestion(m_prompt) ? Stage::Asking : Stage::Guessing;
        m_turns.pop_back();
    }
}

void GuessingRound::goOn() {
    if (!canGoOn())
        return;
    m_rules.turnLimit = std::min(m_rules.turnLimit + RoundRules::fairTurns, RoundRules::maxTurns);
    advance();
}

bool GuessingRound::accepts(Reply reply) const {
    if (m_rules.isForgiving && (m_stage == Stage::Asking || m_stage == Stage::Placing))
        return true;
    return (m_stage == Stage::Asking || m_stage == Stage::Guessing) && (reply == Reply::Yes || reply == Reply::No);
}

bool GuessingRound::canGoBack() const {
    return !m_turns.empty() && m_stage != Stage::Guessed && m_stage != Stage::Learned;
}

bool GuessingRound::canGoOn() const {
    return m_stage == Stage::Stumped && m_prompt != noNode && m_rules.turnLimit < RoundRules::maxTurns;
}

bool GuessingRound::personHasWon() const {
    if (m_stage == Stage::Guessed)
        return m_rules.isForgiving && std::ssize(m_turns) > RoundRules::fairTurns;
    if (m_stage == Stage::Asking || m_stage == Stage::Guessing)
        return m_rules.isForgiving && std::ssize(m_turns) >= RoundRules::fairTurns;
    return m_stage != Stage::Idle;
}

Hunch GuessingRound::hunch() const {
    return m_stage == Stage::Asking || m_stage == Stage::Guessing ? m_guesser->hunch(m_turns) : Hunch();
}

void GuessingRound::advance() {
    const int turnsLeft = m_rules.turnLimit - static_cast<int>(m_turns.size());
    // With no turn left, the prompt only tells whether there would be anything to go on with.
    m_prompt = m_guesser->choose(m_turns, std::max(turnsLeft, 1));
    if (m_prompt == noNode || (m_rules.isForgiving && turnsLeft <= 0))
        m_stage = Stage::Stumped;
    else
        m_stage = m_guesser->isQuestion(m_prompt) ? Stage::Asking : Stage::Guessing;
}

} // namespace parlor

#include "models/questions/QuestionsGame.h"

#include "models/questions/files/TreeFormat.h"
#include "models/questions/guessers/ForgivingGuesser.h"
#include "models/questions/tree/TextKeys.h"

#include <QSet>

namespace parlor {

Status QuestionsGame::read(QByteArrayView bytes) {
    Result<ParsedTree> parsed = TreeFormat::read(bytes);
    if (!parsed)
        return parsed.failure();
    *this = QuestionsGame(std::move(parsed->tree));
    return Success{};
}

QByteArray QuestionsGame::write() const {
    return TreeFormat::write(m_tree);
}

void QuestionsGame::start(const RoundRules& rules, const QList<RememberedReply>& remembered,
                          const JobControl* control) {
    const RoundRules wanted = rules;
    *this = QuestionsGame(std::move(m_tree));
    m_rules = wanted;
    if (m_rules.top == noNode)
        m_rules.top = m_tree.root();
    if (m_rules.isForgiving)
        m_guesser = std::make_shared<ForgivingGuesser>(m_tree, m_rules.top, remembered, control);
    if (control == nullptr || !control->stop)
        advance();
}

void QuestionsGame::reply(Reply reply) {
    if (!accepts(reply))
        return;
    m_turns.push_back({m_prompt, reply});
    if (m_stage == Stage::Placing) {
        ++m_turnsPlacing;
        place();
        return;
    }
    if (m_stage == Stage::Asking || reply == Reply::No) {
        advance();
        return;
    }
    m_stage = Stage::Guessed;
    m_lesson.object = m_tree[m_prompt].text;
    if (m_guesser)
        m_review = RoundReview::of(m_tree, findObject(m_tree, object(), m_turns), m_turns);
}

void QuestionsGame::back() {
    if (!canGoBack())
        return;
    if (m_turnsPlacing > 0) {
        --m_turnsPlacing;
        m_turns.pop_back();
        place();
        return;
    }
    if (!object().isEmpty()) {
        m_lesson = {};
        m_review = {};
        advance();
        return;
    }
    m_prompt = m_turns.back().node;
    m_stage = m_tree[m_prompt].isQuestion() ? Stage::Asking : Stage::Guessing;
    m_turns.pop_back();
}

void QuestionsGame::goOn() {
    if (!canGoOn())
        return;
    m_rules.turnLimit = std::min(m_rules.turnLimit + RoundRules::fairTurns, RoundRules::maxTurns);
    advance();
}

void QuestionsGame::name(const QString& object) {
    const QString text = QuestionTree::cleanText(object);
    if (m_stage != Stage::Stumped || text.isEmpty())
        return;
    m_lesson.object = text;
    place();
    if (const NodeId known = m_guesser ? findObject(m_tree, text, m_turns) : noNode; known != noNode) {
        m_stage = Stage::Known;
        m_review = RoundReview::of(m_tree, known, m_turns);
    }
}

void QuestionsGame::learn(const QString& question, bool objectIsYes) {
    const QString text = QuestionTree::cleanText(question);
    if ((m_stage != Stage::Teaching && m_stage != Stage::Known) || text.isEmpty())
        return;
    m_lesson.question = text;
    m_lesson.objectIsYes = objectIsYes;
    m_tree.learn(m_rival, m_lesson);
    m_stage = Stage::Learned;
    if (m_guesser)
        m_review = RoundReview::of(m_tree, m_tree.sibling(m_rival), m_turns);
}

bool QuestionsGame::accepts(Reply reply) const {
    if (m_guesser && (m_stage == Stage::Asking || m_stage == Stage::Placing))
        return true;
    return (m_stage == Stage::Asking || m_stage == Stage::Guessing) && (reply == Reply::Yes || reply == Reply::No);
}

bool QuestionsGame::canGoBack() const {
    return !m_turns.empty() && m_stage != Stage::Guessed && m_stage != Stage::Learned;
}

bool QuestionsGame::canGoOn() const {
    return m_stage == Stage::Stumped && m_prompt != noNode && m_rules.turnLimit < RoundRules::maxTurns;
}

bool QuestionsGame::personHasWon() const {
    if (m_stage == Stage::Guessed)
        return m_guesser && std::ssize(m_turns) > RoundRules::fairTurns;
    if (m_stage == Stage::Asking || m_stage == Stage::Guessing)
        return m_guesser && std::ssize(m_turns) >= RoundRules::fairTurns;
    return m_stage != Stage::Idle;
}

Hunch QuestionsGame::hunch() const {
    if (m_stage != Stage::Asking && m_stage != Stage::Guessing)
        return {};
    return m_guesser ? m_guesser->hunch(m_turns) : Hunch{{}, m_tree[m_prompt].answers};
}

NodeId QuestionsGame::focus() const {
    switch (m_stage) {
    case Stage::Guessed: return m_guesser ? m_review.answer : m_prompt;
    case Stage::Stumped: return m_turns.back().node;
    case Stage::Known: return m_review.answer;
    case Stage::Teaching:
    case Stage::Learned: return m_rival;
    default: return m_prompt;
    }
}

void QuestionsGame::advance() {
    const int turnsLeft = m_rules.turnLimit - static_cast<int>(m_turns.size());
    // With no turn left, the prompt only tells whether there would be anything to go on with.
    m_prompt = m_guesser ? m_guesser->choose(m_turns, std::max(turnsLeft, 1)) : nextClassicPrompt();
    if (m_prompt == noNode || (m_guesser && turnsLeft <= 0))
        m_stage = Stage::Stumped;
    else
        m_stage = m_tree[m_prompt].isQuestion() ? Stage::Asking : Stage::Guessing;
}

void QuestionsGame::place() {
    m_stage = Stage::Teaching;
    m_rival = m_guesser ? m_guesser->bestFit(m_turns) : m_turns.back().node;
    if (!m_guesser || m_turnsPlacing >= m_rules.placingTurns)
        return;
    QSet<QString> asked;
    for (const RoundTurn& turn : m_turns)
        asked.insert(textKey(m_tree[turn.node].text));
    for (NodeId id = m_rival; id != m_rules.top;) {
        id = m_tree[id].parent;
        if (!asked.contains(textKey(m_tree[id].text))) {
            m_stage = Stage::Placing;
            m_prompt = id;
        }
    }
}

NodeId QuestionsGame::nextClassicPrompt() const {
    return m_turns.empty() ? m_rules.top : m_tree[m_turns.back().node].child(m_turns.back().reply == Reply::Yes);
}

} // namespace parlor

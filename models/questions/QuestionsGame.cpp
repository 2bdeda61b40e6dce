#include "models/questions/QuestionsGame.h"

#include "models/questions/files/TreeFormat.h"
#include "models/questions/guessers/ClassicGuesser.h"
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
    else
        m_guesser = std::make_shared<ClassicGuesser>(m_tree, m_rules.top);
    if (control == nullptr || !control->stop)
        advance();
}

void QuestionsGame::name(const QString& object) {
    const QString text = QuestionTree::cleanText(object);
    if (m_stage != Stage::Stumped || text.isEmpty())
        return;
    m_object = text;
    place();
    if (const NodeId known = m_rules.isForgiving ? findObject(m_tree, text, m_turns) : noNode; known != noNode) {
        m_stage = Stage::Known;
        m_review = RoundReview::of(m_tree, known, m_turns);
    }
}

void QuestionsGame::learn(const QString& question, bool objectIsYes) {
    const QString text = QuestionTree::cleanText(question);
    if ((m_stage != Stage::Teaching && m_stage != Stage::Known) || text.isEmpty())
        return;
    m_lesson = {m_object, text, objectIsYes};
    m_tree.learn(m_rival, m_lesson);
    m_stage = Stage::Learned;
    if (m_rules.isForgiving)
        m_review = RoundReview::of(m_tree, m_tree.sibling(m_rival), m_turns);
}

NodeId QuestionsGame::focus() const {
    switch (m_stage) {
    case Stage::Guessed: return m_rules.isForgiving ? m_review.answer : m_prompt;
    case Stage::Stumped: return m_turns.back().node;
    case Stage::Known: return m_review.answer;
    case Stage::Teaching:
    case Stage::Learned: return m_rival;
    default: return m_prompt;
    }
}

void QuestionsGame::conclude() {
    m_object = m_tree[m_prompt].text;
    if (m_rules.isForgiving)
        m_review = RoundReview::of(m_tree, findObject(m_tree, m_object, m_turns), m_turns);
}

void QuestionsGame::place() {
    m_stage = Stage::Teaching;
    m_rival = m_guesser->bestFit(m_turns);
    if (!m_rules.isForgiving || m_turnsPlacing >= m_rules.placingTurns)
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

} // namespace parlor

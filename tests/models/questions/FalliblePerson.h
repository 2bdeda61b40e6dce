#pragma once

#include "models/common/Random.h"
#include "models/questions/QuestionsGame.h"
#include "models/questions/tree/TextKeys.h"

#include <QHash>

namespace parlor {

/// Thinks of an answer and knows the replies on its path; any other question gets a coin's toss.
class FalliblePerson {
public:
    FalliblePerson(const QuestionTree& tree, NodeId answer, std::uint64_t seed)
        : m_object(textKey(tree[answer].text)), m_random(seed) {
        for (NodeId id = answer; id != tree.root(); id = tree[id].parent) {
            m_path.prepend(textKey(tree[tree[id].parent].text));
            m_replies.insert(m_path.first(), tree.isYes(id) ? Reply::Yes : Reply::No);
        }
    }

    int depth() const { return static_cast<int>(m_path.size()); }
    /// Gets the question at that depth of the path wrong.
    void slipAt(int depth) {
        Reply& reply = m_replies[m_path[depth]];
        reply = reply == Reply::Yes ? Reply::No : Reply::Yes;
    }
    void shrugAt(int depth) { m_replies[m_path[depth]] = Reply::DontKnow; }

    Reply replyTo(const QuestionNode& prompt) {
        const QString key = textKey(prompt.text);
        if (!prompt.isQuestion())
            return key == m_object ? Reply::Yes : Reply::No;
        if (!m_replies.contains(key))
            m_replies.insert(key, m_random.chance(0.5) ? Reply::Yes : Reply::No);
        return m_replies[key];
    }

    /// Replies until the computer has guessed or is stumped; true if it has guessed.
    bool play(QuestionsGame& game) {
        while (game.accepts(Reply::Yes))
            game.reply(replyTo(game.tree()[game.prompt()]));
        return game.stage() == QuestionsGame::Stage::Guessed;
    }

private:
    QString m_object;
    Random m_random;
    QStringList m_path;
    QHash<QString, Reply> m_replies;
};

inline std::vector<NodeId> answersOf(const QuestionTree& tree) {
    std::vector<NodeId> answers;
    tree.walk(tree.root(), [&](NodeId id, int) {
        if (!tree[id].isQuestion())
            answers.push_back(id);
        return true;
    });
    return answers;
}

} // namespace parlor

#include "models/questions/tidy/KnownReplies.h"

#include <algorithm>
#include <map>

namespace parlor {

namespace {

constexpr int yesAndNo = static_cast<int>(Traits::Cell::Yes) | static_cast<int>(Traits::Cell::No);

} // namespace

KnownReplies::KnownReplies(const QuestionTree& tree, NodeId top, const JobControl* control)
    : m_tree(tree), m_index(tree, top, control), m_seen(m_index.topics().size()) {
    for (int answer = 0; answer < m_index.size() && (control == nullptr || !control->stop); ++answer) {
        if (m_index.isQuestion(answer))
            continue;
        QHash<int, int>& seen = m_seen[m_index[answer].topic];
        for (int side = answer; side > 0; side = m_index[side].parent) {
            const int question = m_index[side].parent;
            seen[columnOf(question)] |= static_cast<int>(side == question + 1 ? Traits::Cell::Yes : Traits::Cell::No);
        }
    }
}

bool KnownReplies::hasOtherQuestion(int entry) const {
    const std::vector<int> answers = answersBelow(entry);
    const auto seenOf = [this](int answer) -> const QHash<int, int>& { return m_seen[m_index[answer].topic]; };
    const QHash<int, int>& fewest =
        seenOf(std::ranges::min(answers, {}, [&seenOf](int answer) { return seenOf(answer).size(); }));
    return std::any_of(fewest.keyBegin(), fewest.keyEnd(), [&](int column) {
        int replies = 0;
        for (const int answer : answers) {
            const Traits::Cell reply = replyOf(answer, column);
            if (reply == Traits::Cell::Unknown)
                return false;
            replies |= static_cast<int>(reply);
        }
        return replies == yesAndNo && column != columnOf(entry);
    });
}

Traits KnownReplies::traitsBelow(int entry) const {
    const std::vector<int> answers = answersBelow(entry);
    const int topics = m_index.topics().size();
    QStringList things;
    std::map<int, int> replies;
    for (const int answer : answers) {
        things.append(m_tree[m_index[answer].node].text);
        const QHash<int, int>& seen = m_seen[m_index[answer].topic];
        std::for_each(seen.keyBegin(), seen.keyEnd(),
                      [&](int column) { replies[column] |= static_cast<int>(replyOf(answer, column)); });
    }
    std::erase_if(replies, [](const auto& column) { return column.second != yesAndNo; });
    QStringList questions;
    for (const auto& [column, both] : replies)
        questions.append(
            m_tree[m_index[column < topics ? m_index.entriesOf(column).front() : column - topics].node].text);
    Traits traits(things, questions);
    for (int thing = 0; thing < std::ssize(answers); ++thing) {
        for (int question = 0; const auto& [column, both] : replies)
            traits.set(thing, question++, replyOf(answers[thing], column));
    }
    return traits;
}

int KnownReplies::columnOf(int question) const {
    return m_index[question].earlier < 0 ? m_index[question].topic : m_index.topics().size() + question;
}

Traits::Cell KnownReplies::replyOf(int answer, int column) const {
    if (const int seen = m_seen[m_index[answer].topic].value(column); seen != yesAndNo)
        return static_cast<Traits::Cell>(seen);
    // Its places disagree, so only this one's own path counts.
    int asker = column - m_index.topics().size();
    if (asker < 0) {
        const std::span askers = m_index.entriesOf(column);
        const auto after = std::ranges::upper_bound(askers, answer);
        if (after == askers.begin())
            return Traits::Cell::Unknown;
        const int latest = *std::prev(after);
        asker = m_index[latest].earlier < 0 ? latest : m_index[latest].earlier;
    }
    if (answer < asker || answer >= m_index[asker].end)
        return Traits::Cell::Unknown;
    return answer < m_index.noSide(asker) ? Traits::Cell::Yes : Traits::Cell::No;
}

std::vector<int> KnownReplies::answersBelow(int entry) const {
    std::vector<int> answers;
    for (int below = entry; below < m_index[entry].end; ++below) {
        if (!m_index.isQuestion(below))
            answers.push_back(below);
    }
    return answers;
}

} // namespace parlor

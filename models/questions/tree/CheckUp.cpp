#include "models/questions/tree/CheckUp.h"

#include "models/questions/tree/TextKeys.h"
#include "models/questions/tree/TreeIndex.h"

namespace parlor {

CheckUp CheckUp::of(const QuestionTree& tree, const JobControl* control) {
    CheckUp found;
    const TreeIndex index(tree, tree.root(), control);
    for (int place = 0; place < index.size(); ++place) {
        const TreeIndex::Entry& entry = index[place];
        if (entry.earlier >= 0)
            found.repeatedQuestions.push_back({entry.node, place, entry.earlier});
        if (index.isQuestion(place))
            continue;
        if (entry.depth > fairDepth)
            found.deepAnswers.push_back({entry.node, place, entry.depth});
        if (const auto twins = index.entriesOf(entry.topic); twins.size() > 1 && twins.front() == place) {
            ++found.repeatedAnswerCount;
            for (const int twin : twins)
                found.repeatedAnswers.push_back({index[twin].node, twin, static_cast<int>(twins.size())});
        }
    }
    return found;
}

std::vector<Finding> searchTree(const QuestionTree& tree, const QString& words, const JobControl* control) {
    const QString wanted = searchKey(words.trimmed());
    std::vector<Finding> whole;
    std::vector<Finding> partial;
    int place = 0;
    if (wanted.isEmpty())
        return whole;
    tree.walk(tree.root(), [&](NodeId id, int depth) {
        if (const QString key = searchKey(tree[id].text); key.contains(wanted))
            (key.size() == wanted.size() ? whole : partial).push_back({id, place, depth});
        ++place;
        return control == nullptr || !control->stop;
    });
    whole.insert(whole.end(), partial.begin(), partial.end());
    return whole;
}

} // namespace parlor

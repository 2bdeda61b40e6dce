#include "models/questions/files/forms/Forms.h"
#include "models/questions/files/forms/TreeLines.h"

#include <QHash>

#include <cmath>
#include <queue>

// A list in pre-order is one whole tree when the count of open sides, which starts at 1, rises by one with a question
// and falls by one with an answer, first reaches 0 at the last node. A node that changes its kind moves the count by
// two from there on. So a repair first changes the nodes that look most like the other kind, and then adds what is
// still missing.

namespace parlor {

namespace {

struct BrokenNode {
    qint64 line = 0;
    QStringView text; ///< empty after a tag with none
    std::optional<NodeTag> tag;
    bool isTagMistyped = false;
    bool isQuestion = false;
    double questionOdds = 0; ///< the logarithm of how much likelier its text is a question's than an answer's
    int questionsAdded = 0;  ///< above it, each to take a second tree on its no side
};

using BrokenNodes = std::vector<BrokenNode>;

/// "Q" or "Q." alone, or "Q;" in front of a text.
std::optional<NodeTag> mistypedTag(QStringView line) {
    if (!QStringView(u"QqAa").contains(line[0]))
        return std::nullopt;
    const bool isMistyped = line.size() == 1 || line[1] == u';' || line.sliced(1) == u".";
    if (!isMistyped)
        return std::nullopt;
    return NodeTag{line[0].toUpper() == u'Q', false, line.sliced(1).trimmed().mid(1).trimmed()};
}

Result<BrokenNodes> listNodes(QStringView text, TreeForm form, const Reading& reading) {
    BrokenNodes nodes;
    FilledLines lines(text);
    for (QStringView line = lines.next(); !line.isEmpty(); line = lines.next()) {
        if (const Status admitted = reading.admits(std::ssize(nodes), lines.number()); !admitted)
            return admitted.failure();
        BrokenNode node{lines.number(), line, NodeTag::of(line)};
        if (!node.tag && form == TreeForm::Tagged) {
            node.tag = mistypedTag(line);
            node.isTagMistyped = node.tag.has_value();
        }
        node.isQuestion = node.tag ? node.tag->isQuestion : endsInQuestionMark(line);
        if (node.tag)
            node.text = node.tag->rest;
        if (FilledLines ahead = lines; node.text.isEmpty()) {
            // In a broken file, a tag like the file's others is no text.
            const std::optional<NodeTag> next = NodeTag::of(ahead.next());
            const bool usesOneLine = !nodes.empty() && nodes.back().tag && !nodes.back().tag->rest.isEmpty();
            if (!next || (!next->rest.isEmpty() && !usesOneLine))
                node.text = lines.next();
        }
        nodes.push_back(node);
    }
    return nodes;
}

/// Learns from the file itself how its questions begin and end, so that it works in any language and style.
void weighTexts(BrokenNodes& nodes) {
    using Tally = std::array<double, 2>; // answers, questions
    const auto firstWord = [](const BrokenNode& node) {
        return node.text.left(node.text.indexOf(u' ')).toString().toCaseFolded();
    };
    Tally all{};
    std::array<Tally, 2> byMark{};
    QHash<QString, Tally> byWord;
    for (const BrokenNode& node : nodes) {
        for (Tally* tally : {&all, &byMark.at(endsInQuestionMark(node.text)), &byWord[firstWord(node)]})
            ++tally->at(node.isQuestion);
    }
    Tally ofRareWords{};
    for (const Tally& tally : std::as_const(byWord)) {
        if (tally[0] + tally[1] == 1)
            ++ofRareWords.at(tally[1] > 0);
    }
    for (BrokenNode& node : nodes) {
        // A node is no witness for itself.
        const auto odds = [&](const Tally& tally) {
            const auto share = [&](bool kind) {
                const int self = kind == node.isQuestion ? 1 : 0;
                return (tally.at(kind) - self + 0.5) / (all.at(kind) - self + 1);
            };
            return std::log(share(true) / share(false));
        };
        const Tally word = byWord.value(firstWord(node));
        const bool hasMark = endsInQuestionMark(node.text);
        // A line with no tag got its kind from its mark, which so proves nothing.
        node.questionOdds = odds(word[0] + word[1] == 1 ? ofRareWords : word) +
                            (node.tag ? odds(byMark.at(hasMark)) : 0) + (hasMark ? 0.5 : -0.5);
    }
}

/// Wherever the tree is complete too soon, it is opened again.
void joinEarlyEnds(BrokenNodes& nodes) {
    std::priority_queue<std::pair<double, std::size_t>> likelyQuestions;
    std::vector<std::size_t> strayLines;
    std::size_t treeStart = 0;
    qint64 openSides = 1;
    for (std::size_t place = 0; place + 1 < nodes.size(); ++place) {
        const BrokenNode& node = nodes[place];
        openSides += node.isQuestion ? 1 : -1;
        if (!node.isQuestion && node.questionOdds > 0)
            likelyQuestions.emplace(node.questionOdds, place);
        else if (!node.isQuestion && !node.tag && nodes.front().tag)
            strayLines.push_back(place);
        if (openSides > 0)
            continue;
        if (!likelyQuestions.empty()) {
            nodes[likelyQuestions.top().second].isQuestion = true;
            likelyQuestions.pop();
            openSides += 2;
            continue;
        }
        ++openSides;
        if (strayLines.empty()) {
            ++nodes[std::exchange(treeStart, place + 1)].questionsAdded;
        } else {
            // Right there, so that all nodes after it keep their places.
            ++nodes[strayLines.back()].questionsAdded;
            strayLines.pop_back();
        }
    }
}

/// Makes answers of as many doubtful questions as leave the tree open up to its last node, the most doubtful first.
void closeOpenSides(BrokenNodes& nodes) {
    std::priority_queue<std::pair<double, std::size_t>> likelyAnswers; // the least likely on top
    qint64 openSides = 1;
    for (std::size_t place = 0; place < nodes.size(); ++place) {
        const BrokenNode& node = nodes[place];
        openSides += node.questionsAdded + (node.isQuestion ? 1 : -1);
        if (node.isQuestion && node.questionOdds < 0 && !node.text.isEmpty())
            likelyAnswers.emplace(node.questionOdds, place);
        const qint64 spareSides = place + 1 < nodes.size() ? openSides - 1 : openSides;
        while (std::ssize(likelyAnswers) > spareSides / 2)
            likelyAnswers.pop();
    }
    for (; !likelyAnswers.empty(); likelyAnswers.pop())
        nodes[likelyAnswers.top().second].isQuestion = false;
}

/// Notes what has changed about the node, and returns its text.
QString mendedText(const BrokenNode& node, TreeForm form, const Reading& reading) {
    if (node.text.isEmpty()) {
        QString text = node.isQuestion ? TreeFormat::tr("(missing question)") : TreeFormat::tr("(missing answer)");
        reading.noteChange(node.line, TreeFormat::tr("the tag has no text, and gets \"%1\".").arg(text));
        return text;
    }
    QString change;
    if (node.tag ? node.isTagMistyped : form == TreeForm::Tagged) {
        change = node.isQuestion ? TreeFormat::tr("\"%1\" has no Q: or A: tag, and becomes a question.")
                                 : TreeFormat::tr("\"%1\" has no Q: or A: tag, and becomes an answer.");
    } else if (node.isQuestion != (node.tag ? node.tag->isQuestion : endsInQuestionMark(node.text))) {
        change = node.isQuestion ? TreeFormat::tr("the answer \"%1\" becomes a question.")
                                 : TreeFormat::tr("the question \"%1\" becomes an answer.");
    }
    if (!change.isEmpty())
        reading.noteChange(node.line, change.arg(TreeFormat::excerpt(node.text)));
    NodeTag tag = node.tag.value_or(NodeTag());
    tag.isQuestion = node.isQuestion;
    return tag.textFrom(node.text).toString();
}

/// The title ends at the first line that has a tag or asks something.
QString dropTitle(BrokenNodes& nodes) {
    const auto first = std::ranges::find_if(nodes, [](const BrokenNode& node) { return node.tag || node.isQuestion; });
    SkippedTitle title;
    for (auto node = nodes.begin(); node != first; ++node)
        title.add(node->line, node->text);
    nodes.erase(nodes.begin(), first);
    return title.notice();
}

} // namespace

Result<ParsedTree> repairLines(QStringView text, TreeForm form, const Reading& reading) {
    Result<BrokenNodes> nodes = listNodes(text, form, reading);
    if (!nodes)
        return nodes.failure();
    const QString notice = dropTitle(*nodes);
    weighTexts(*nodes);
    joinEarlyEnds(*nodes);
    closeOpenSides(*nodes);

    TreeBuilder builder;
    for (const BrokenNode& node : *nodes) {
        for (int added = 0; added < node.questionsAdded; ++added) {
            const QString question = TreeFormat::tr("(missing question)");
            reading.noteChange(node.line, TreeFormat::tr("\"%1\" is put above \"%2\", to join it to what follows.")
                                              .arg(question, TreeFormat::excerpt(node.text)));
            builder.add(true, question);
        }
        builder.add(node.isQuestion, mendedText(node, form, reading));
    }
    while (!builder.isComplete()) {
        const QuestionNode& open = builder.openQuestion();
        builder.add(false, reading.addMissingSide(nodes->back().line, open.text, open.yes == noNode));
    }
    if (const Status admitted = reading.admits(builder.nodeCount(), nodes->back().line); !admitted)
        return admitted.failure();
    return ParsedTree{builder.take(), notice, form, form == TreeForm::BareLines};
}

} // namespace parlor

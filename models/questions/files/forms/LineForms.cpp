#include "models/questions/files/forms/Forms.h"
#include "models/questions/files/forms/TreeLines.h"

// The forms that list the nodes in pre-order, and tell a question by its tag or by its question mark.

namespace parlor {

namespace {

struct ListedNode {
    bool isQuestion = false;
    QStringView text;
};

QString endsEarly(const QuestionNode& question) {
    const QString cause = question.yes == noNode
                              ? TreeFormat::tr("the tree ends early: the question \"%1\" has nothing on its yes side.")
                              : TreeFormat::tr("the tree ends early: the question \"%1\" has nothing on its no side.");
    return cause.arg(TreeFormat::excerpt(question.text));
}

/// The tree begins at the first line that `beginsTree`, and `nodeAt(line, lines)` makes a node of each from there on.
template <typename BeginsTree, typename NodeAt>
Result<ParsedTree> readListedNodes(QStringView text, const Reading& reading, BeginsTree beginsTree, NodeAt nodeAt) {
    FilledLines lines(text);
    SkippedTitle title;
    QStringView line = lines.next();
    for (; !line.isEmpty() && !beginsTree(line); line = lines.next())
        title.add(lines.number(), line);
    // A mistyped first node passes for a title, and the fault shows only further down.
    const auto withTitle = [&title](const Failure& fault) {
        return Failure{(fault.message + u' ' + title.notice()).trimmed()};
    };

    TreeBuilder builder;
    for (; !line.isEmpty(); line = lines.next()) {
        const qint64 number = lines.number();
        const Result<ListedNode> node = nodeAt(line, lines);
        if (!node)
            return withTitle(node.failure());
        if (builder.isComplete())
            return withTitle(faultAt(number, TreeFormat::tr("a node follows after the tree is complete.")));
        if (const Status admitted = reading.admits(builder.nodeCount(), number); !admitted)
            return admitted.failure();
        builder.add(node->isQuestion, node->text.toString());
        reading.setProgress(lines.progress());
    }
    if (!builder.isComplete())
        return withTitle(faultAt(lines.number(), endsEarly(builder.openQuestion())));
    return ParsedTree{builder.take(), title.notice()};
}

Result<ListedNode> taggedNodeAt(QStringView line, FilledLines& lines) {
    const std::optional<NodeTag> tag = NodeTag::of(line);
    if (!tag)
        return faultAt(lines.number(), TreeFormat::tr("\"%1\" has no Q: or A: tag.").arg(TreeFormat::excerpt(line)));
    const QStringView text = tag->rest.isEmpty() ? lines.next() : tag->rest;
    if (text.isEmpty())
        return faultAt(lines.number(), TreeFormat::tr("the tag has no text after it."));
    return ListedNode{tag->isQuestion, tag->textFrom(text)};
}

Result<ListedNode> bareNodeAt(QStringView line, FilledLines& /*lines*/) {
    return ListedNode{endsInQuestionMark(line), line};
}

} // namespace

Result<ParsedTree> readTagged(QStringView text, const Reading& reading) {
    return readListedNodes(text, reading, NodeTag::of, taggedNodeAt);
}

Result<ParsedTree> readBareLines(QStringView text, const Reading& reading) {
    Result<ParsedTree> parsed = readListedNodes(text, reading, endsInQuestionMark, bareNodeAt);
    if (parsed)
        parsed->sidesAreAssumed = true;
    return parsed;
}

} // namespace parlor

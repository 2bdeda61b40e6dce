#pragma once

#include "models/questions/tree/QuestionTree.h"

#include <QRegularExpression>

namespace parlor {

/// A small tree on one line: "Fly?(bird,Swim?(fish,dog))".
inline QString brackets(const QuestionTree& tree, NodeId id = noNode) {
    const QuestionNode& node = tree[id == noNode ? tree.root() : id];
    if (!node.isQuestion())
        return node.text;
    return node.text + '(' + brackets(tree, node.yes) + ',' + brackets(tree, node.no) + ')';
}

inline QuestionTree fromBrackets(const QString& text) {
    TreeBuilder builder;
    for (const QRegularExpressionMatch& match : QRegularExpression(R"(([^(),]+)(\(?))").globalMatch(text))
        builder.add(match.capturedLength(2) > 0, match.captured(1));
    return builder.take();
}

/// In alphabetical order, with repeats.
inline QStringList sortedAnswers(const QuestionTree& tree) {
    QStringList answers;
    tree.walk(tree.root(), [&](NodeId id, int) {
        if (!tree[id].isQuestion())
            answers.append(tree[id].text);
        return true;
    });
    answers.sort();
    return answers;
}

} // namespace parlor

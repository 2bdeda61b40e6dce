#pragma once

#include "models/questions/files/TreeFormat.h"

namespace parlor {

/// Six answers, three questions deep, in the written form.
inline QByteArray smallTreeFile() {
    return "Q:\nIs it an animal?\nQ:\nCan it fly?\nA:\nbird\nQ:\nDoes it have a tail?\nA:\nmouse\nA:\nspider\n"
           "Q:\nDoes it have wheels?\nA:\nbicycle\nQ:\nIs it sweet?\nA:\ncrème brûlée\nA:\nteacher\n";
}

inline QuestionTree treeFrom(const QByteArray& file) {
    return TreeFormat::read(file)->tree;
}

/// The texts in the order of the file, with a "|" between them.
inline QString oneLine(const QuestionTree& tree) {
    const QString file = TreeFormat::write(tree);
    return file.sliced(3).chopped(1).replace("\nQ:\n", "|").replace("\nA:\n", "|");
}

/// Each question has an answer on its yes side, and the rest on its no side.
inline QuestionTree chainTree(int questions) {
    TreeBuilder builder;
    for (int number = 0; number < questions; ++number) {
        builder.add(true, "Is it number " + QString::number(number) + '?');
        builder.add(false, "thing " + QString::number(number));
    }
    builder.add(false, "the last thing");
    return builder.take();
}

/// As even as `answers` allows, with no text twice.
inline QuestionTree balancedTree(int answers) {
    TreeBuilder builder;
    for (std::vector<int> pending{answers}; !pending.empty();) {
        const int count = pending.back();
        pending.pop_back();
        const QString number = QString::number(builder.nodeCount());
        builder.add(count > 1, count > 1 ? "Is it in group " + number + '?' : "thing " + number);
        if (count > 1)
            pending.insert(pending.end(), {count / 2, count - count / 2});
    }
    return builder.take();
}

/// The first node with that text; noNode if there is none.
inline NodeId nodeWithText(const QuestionTree& tree, const QString& text) {
    NodeId found = noNode;
    tree.walk(tree.root(), [&](NodeId id, int) {
        found = tree[id].text == text ? id : noNode;
        return found == noNode;
    });
    return found;
}

} // namespace parlor

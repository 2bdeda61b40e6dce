#include "models/questions/files/TreeExport.h"

#include "models/questions/files/TreeFormat.h"
#include "models/questions/files/forms/TreeLines.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace parlor {

namespace {

constexpr int maxOutlineIndent = OutlineLine::deepestIndent;

/// Backslashes are doubled, and what could end or hide part of a line becomes a visible \uXXXX.
QString withControlsShown(const QString& text) {
    QString shown;
    for (const QChar letter : text) {
        const QChar::Category category = letter.category();
        if (category == QChar::Other_Control || category == QChar::Separator_Line ||
            category == QChar::Separator_Paragraph)
            shown += "\\u" + QString::number(letter.unicode(), 16).rightJustified(4, u'0');
        else
            shown += letter == u'\\' ? QStringView(u"\\\\") : QStringView(&letter, 1);
    }
    return shown;
}

QByteArray dotLabel(const QString& wholeText) {
    // Graphviz refuses a label past 16,384 bytes, and a node of a few thousand letters as too wide.
    constexpr qsizetype longestLabel = 1000;
    QString text = TreeFormat::excerpt(wholeText, longestLabel);
    std::ranges::replace_if(text, [](QChar letter) { return letter.category() == QChar::Other_Control; }, u' ');
    // Graphviz reads entities such as &quot; even in a plain label.
    return text.toUtf8().replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
}

QByteArray jsonString(const QString& text) {
    QByteArray json = QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
    // Qt would take it for a byte-order mark, and drop it.
    return json.replace("\xef\xbb\xbf", "\\ufeff");
}

} // namespace

QByteArray treeAsDot(const QuestionTree& tree) {
    QByteArray dot = "digraph questions {\n  ordering=out;\n";
    std::vector<int> numbersOnPath;
    int count = 0;
    tree.walk(tree.root(), [&](NodeId id, int depth) {
        const QByteArray name = 'n' + QByteArray::number(++count);
        dot += "  " + name + " [label=\"" + dotLabel(tree[id].text) + "\", shape=";
        dot += tree[id].isQuestion() ? "box];\n" : "ellipse];\n";
        numbersOnPath.resize(depth);
        if (depth > 0) {
            dot += "  n" + QByteArray::number(numbersOnPath.back()) + " -> " + name;
            dot += tree.isYes(id) ? " [label=\"yes\"];\n" : " [label=\"no\"];\n";
        }
        numbersOnPath.push_back(count);
        return true;
    });
    return dot + "}\n";
}

QByteArray treeAsOutline(const QuestionTree& tree) {
    QByteArray outline;
    tree.walk(tree.root(), [&](NodeId id, int depth) {
        outline.append(qsizetype{2} * std::min(depth, maxOutlineIndent), ' ');
        if (depth > maxOutlineIndent)
            outline += '[' + QByteArray::number(depth) + "] ";
        if (depth > 0)
            outline += tree.isYes(id) ? "yes: " : "no: ";
        outline += (tree[id].isQuestion() ? "Q: " : "A: ") + withControlsShown(tree[id].text).toUtf8() + '\n';
        return true;
    });
    return outline;
}

QByteArray treeAsJson(const QuestionTree& tree) {
    QByteArray json;
    int openQuestions = 0;
    const auto beginLine = [&] {
        json.append('\n').append(qsizetype{2} * std::min(openQuestions, maxOutlineIndent), ' ');
    };
    const auto closeDownTo = [&](int depth) {
        while (openQuestions > depth) {
            --openQuestions;
            beginLine();
            json += '}';
        }
    };
    tree.walk(tree.root(), [&](NodeId id, int depth) {
        closeDownTo(depth);
        if (depth > 0) {
            json += ',';
            beginLine();
            json += tree.isYes(id) ? "\"yes\": " : "\"no\": ";
        }
        json += '{';
        if (tree[id].isQuestion()) {
            ++openQuestions;
            beginLine();
            json += "\"question\": " + jsonString(tree[id].text);
        } else {
            json += "\"answer\": " + jsonString(tree[id].text) + '}';
        }
        return true;
    });
    closeDownTo(0);
    return json + '\n';
}

} // namespace parlor

#include "models/questions/diagram/TreeKey.h"

#include <algorithm>

namespace parlor {

namespace {

/// What could end or hide part of a line becomes a space.
QString onOneLine(QString text) {
    const auto breaks = [](QChar letter) {
        const QChar::Category category = letter.category();
        return category == QChar::Other_Control || category == QChar::Separator_Line ||
               category == QChar::Separator_Paragraph;
    };
    if (std::ranges::any_of(std::as_const(text), breaks))
        std::ranges::replace_if(text, breaks, u' ');
    return text;
}

} // namespace

TreeKey::TreeKey(QuestionTree tree, NodeId top) : m_tree(std::move(tree)) {
    m_tree.walk(top, [this](NodeId id, int) {
        if (m_tree[id].isQuestion())
            m_questions.push_back(id);
        return true;
    });
}

std::array<TreeKey::Lead, 2> TreeKey::couplet(int index) const {
    const QuestionNode& question = m_tree[m_questions[index]];
    const QString text = onOneLine(question.text);
    const bool asks = text.endsWith(u'?') || text.endsWith(u'？');
    const int number = index + 1;
    const auto lead = [&](QChar letter, const QString& words, NodeId side, int next) {
        const bool isAnswer = !m_tree[side].isQuestion();
        return Lead{QString::number(number) + letter + u'.', words,
                    isAnswer ? onOneLine(m_tree[side].text) : tr("go to %1").arg(next), isAnswer};
    };
    // The yes side holds one question fewer than it has answers.
    return {
        lead(u'a', asks ? tr("%1 Yes").arg(text) : text, question.yes, number + 1),
        lead(u'b', asks ? tr("%1 No").arg(text) : tr("Otherwise"), question.no, number + m_tree[question.yes].answers)};
}

QByteArray treeAsKey(const QuestionTree& tree) {
    const TreeKey key(tree, tree.root());
    if (key.coupletCount() == 0)
        return "1. " + onOneLine(tree[tree.root()].text).toUtf8() + '\n';
    QByteArray lines;
    for (int index = 0; index < key.coupletCount(); ++index) {
        for (const TreeKey::Lead& lead : key.couplet(index))
            lines += QString(lead.number + u' ' + lead.text + ": " + lead.target + u'\n').toUtf8();
    }
    return lines;
}

} // namespace parlor

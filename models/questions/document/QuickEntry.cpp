#include "models/questions/document/QuickEntry.h"

#include "models/questions/files/forms/TreeLines.h"

namespace parlor {

QuickEntry::QuickEntry(TreeEditor& editor, NodeId start) : m_editor(editor) {
    const QuestionTree& tree = editor.tree();
    const QString blankText = blank();
    tree.walk(start, [&](NodeId id, int) {
        if (!tree[id].isQuestion() && tree[id].text == blankText)
            m_places.push_back(id);
        return true;
    });
    std::ranges::reverse(m_places);
    if (m_places.empty())
        m_places.push_back(start);
}

bool QuickEntry::accepts(const QString& text) const {
    return !isDone() && !text.trimmed().isEmpty() &&
           (endsInQuestionMark(text.trimmed()) || !m_editor.tree()[place()].isQuestion());
}

void QuickEntry::enter(const QString& text) {
    if (!accepts(text))
        return;
    const QuestionTree& tree = m_editor.tree();
    const NodeId id = place();
    m_places.pop_back();
    m_entered.push_back({text, id, m_places.size(), m_editor.undoStack().index()});
    // An answer that ends in a question mark is kept by entering it unchanged.
    if (!endsInQuestionMark(text.trimmed()) || (!tree[id].isQuestion() && text == tree[id].text)) {
        m_editor.setText(id, text);
        return;
    }
    m_editor.insertQuestion(id, {blank(), text, true});
    if (!tree[id].isQuestion())
        m_places.push_back(id);
    m_places.push_back(tree.sibling(id));
}

QString QuickEntry::back() {
    if (!canGoBack())
        return {};
    const Entered last = m_entered.back();
    m_entered.pop_back();
    m_places.resize(last.otherPlaces);
    m_places.push_back(last.place);
    m_editor.undoStack().setIndex(last.stepsBefore);
    return last.text;
}

} // namespace parlor

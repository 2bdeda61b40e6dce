#include "models/questions/files/forms/TreeLines.h"

#include <algorithm>
#include <array>

namespace parlor {

namespace {

bool dropWords(QStringView& text, QStringView words) {
    const bool found =
        text.size() > words.size() && text.startsWith(words, Qt::CaseInsensitive) && text[words.size()].isSpace();
    if (found)
        text = text.sliced(words.size()).trimmed();
    return found;
}

/// The lines that `tree` and its like draw count as indentation.
bool isIndentation(QChar letter) {
    return letter.isSpace() || (letter >= u'─' && letter <= u'╿');
}

/// Of "- ", "• ", "2. " or "1.2) " at the start; 0 if there is none.
qsizetype bulletLength(QStringView text) {
    qsizetype length = 0;
    while (length < text.size() && (text[length].isDigit() || (length > 0 && text[length] == u'.')))
        ++length;
    const QStringView marks = length == 0 ? QStringView(u"-*+–—•◦▪■●○·‣") : QStringView(u")");
    if (length < text.size() && marks.contains(text[length]))
        ++length;
    const bool isBullet = length > 0 && length < text.size() && !text[length - 1].isDigit() && text[length].isSpace();
    return isBullet ? length + 1 : 0;
}

/// Takes "[70] " from the start, and returns the spaces that it stands for.
qsizetype takeStatedIndent(QStringView& text) {
    const qsizetype end = text.startsWith(u'[') ? text.left(12).indexOf(u"] ") : -1;
    const int depth = end < 0 ? 0 : text.sliced(1, end - 1).toInt();
    if (depth <= OutlineLine::deepestIndent)
        return 0;
    text = text.sliced(end + 2);
    return qsizetype{2} * (depth - OutlineLine::deepestIndent);
}

} // namespace

QStringView FilledLines::next() {
    while (m_position < m_text.size()) {
        const auto* start = m_text.begin() + m_position;
        const auto* end = std::find_if(start, m_text.end(), [](QChar c) { return c == u'\n' || c == u'\r'; });
        const bool isCrLf = m_text.end() - end > 1 && end[0] == u'\r' && end[1] == u'\n';
        m_position += end - start + (isCrLf ? 2 : 1);
        ++m_linesPassed;
        m_untrimmed = QStringView(start, end);
        if (const QStringView line = m_untrimmed.trimmed(); !line.isEmpty()) {
            m_number = m_linesPassed;
            return line;
        }
    }
    return {};
}

std::optional<NodeTag> NodeTag::of(QStringView line) {
    if (line.size() < 2)
        return std::nullopt;
    const bool isHashForm = line[0] == u'#';
    const QChar letter = line[isHashForm ? 1 : 0];
    const bool isQuestion = letter == u'Q' || letter == u'q';
    if (!isQuestion && letter != u'A' && letter != u'a')
        return std::nullopt;
    const qsizetype colon = isHashForm ? 2 : 1;
    if (line.size() > colon && line[colon] == u':')
        return NodeTag{isQuestion, isHashForm, line.sliced(colon + 1).trimmed()};
    if (isHashForm && (line.size() == 2 || line[2].isSpace()))
        return NodeTag{isQuestion, isHashForm, line.sliced(2).trimmed()};
    return std::nullopt;
}

QStringView NodeTag::textFrom(QStringView written) const {
    // The two-line form is the written one, and must come back as it was.
    if (isQuestion || (!isHashForm && rest.isEmpty()))
        return written;
    QStringView object = written.size() > 1 && written.endsWith(u'?') ? written.chopped(1).trimmed() : written;
    if (!dropWords(object, u"is it"))
        return isHashForm ? object : written;
    if (!dropWords(object, u"a"))
        dropWords(object, u"an");
    return object;
}

OutlineLine OutlineLine::of(QStringView untrimmed) {
    constexpr qsizetype tabWidth = 4;
    QStringView text = untrimmed;
    qsizetype indent = 0;
    for (; !text.isEmpty() && isIndentation(text.front()); text = text.sliced(1))
        indent += text.front() == u'\t' ? tabWidth - indent % tabWidth : 1;
    if (indent >= qsizetype{2} * deepestIndent)
        indent += takeStatedIndent(text);
    text = text.trimmed();
    const qsizetype bullet = bulletLength(text);
    OutlineLine line{2 * indent + (bullet > 0 ? 1 : 0), indent + bullet, {}, text.sliced(bullet).trimmed()};
    const QStringView word(line.text.begin(), std::ranges::find_if(line.text, [](QChar c) { return !c.isLetter(); }));
    if (!replyOf(word))
        return line;
    const QStringView after = line.text.sliced(word.size()).trimmed();
    for (const QStringView mark : {u":", u"：", u"->", u"→"}) {
        if (after.startsWith(mark))
            return {2 * indent + 1, line.textColumn, word, after.sliced(mark.size()).trimmed()};
    }
    return line;
}

std::optional<bool> replyOf(QStringView word) {
    static constexpr std::array<QStringView, 6> yes{u"yes", u"ja", u"sí", u"si", u"oui", u"是"};
    static constexpr std::array<QStringView, 4> no{u"no", u"nein", u"non", u"否"};
    const auto isWord = [word](QStringView known) {
        return word.size() == known.size() && word.compare(known, Qt::CaseInsensitive) == 0;
    };
    if (std::ranges::any_of(yes, isWord))
        return true;
    return std::ranges::any_of(no, isWord) ? std::optional(false) : std::nullopt;
}

bool endsInQuestionMark(QStringView text) {
    return text.endsWith(u'?') || text.endsWith(u'？');
}

QStringView withoutCodeFence(QStringView text) {
    const qsizetype start = text.startsWith(u"```") ? text.indexOf(u'\n') : -1;
    const QStringView inner = start < 0 ? QStringView() : text.sliced(start);
    return inner.trimmed().endsWith(u"\n```") ? inner.first(inner.lastIndexOf(u"```")) : text;
}

} // namespace parlor

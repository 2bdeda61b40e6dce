#include "models/questions/files/forms/TreeLines.h"

#include <algorithm>
#include <array>
#include <span>

namespace parlor {

namespace {

bool dropWords(QStringView& text, QStringView words) {
    const bool found =
        text.size() > words.size() && text.startsWith(words, Qt::CaseInsensitive) && text[words.size()].isSpace();
    if (found)
        text = text.sliced(words.size()).trimmed();
    return found;
}

/// Of a space, or of the lines that `tree` and its like draw, at the start; 0 if there is none.
qsizetype indentationLength(QStringView text) {
    if (text.front().isSpace() || (text.front() >= u'─' && text.front() <= u'╿'))
        return 1;
    for (const QStringView drawn : {u"|--", u"`--", u"+--", u"| "}) {
        if (text.startsWith(drawn))
            return drawn.size();
    }
    return 0;
}

/// Such as "-", "•", "2.", "1.2)" or "b.". A word processor's bullets are "o", "§" or of private use, before a tab.
bool isBullet(QStringView word, QChar gap) {
    if (word.size() == 1) {
        return QStringView(u"-*+–—•◦▪■●○·‣").contains(word[0]) ||
               (gap == u'\t' && (word == u"o" || word == u"§" || word[0].category() == QChar::Other_PrivateUse));
    }
    if (!word.endsWith(u'.') && !word.endsWith(u')'))
        return false;
    const QStringView count = word.chopped(1);
    if (count[0].isDigit())
        return std::ranges::all_of(count, [](QChar letter) { return letter.isDigit() || letter == u'.'; });
    // A list of two gets no further; and "B. subtilis" is a name.
    const Qt::CaseSensitivity sensitivity = gap == u'\t' ? Qt::CaseInsensitive : Qt::CaseSensitive;
    return std::ranges::any_of(std::array<QStringView, 4>{u"a", u"b", u"i", u"ii"},
                               [&](QStringView letters) { return count.compare(letters, sensitivity) == 0; });
}

/// With the space behind it; 0 if the text begins with none.
qsizetype bulletLength(QStringView text) {
    const auto* gap = std::ranges::find_if(text, [](QChar letter) { return letter.isSpace(); });
    return gap != text.end() && isBullet({text.begin(), gap}, *gap) ? gap - text.begin() + 1 : 0;
}

/// Takes "yes:", "No ->", "yes - ", "(no)" or "**Yes:**" from the start, and returns its word.
QStringView takeSide(QStringView& text) {
    const bool isBracketed = text.startsWith(u'(') || text.startsWith(u'[');
    const bool isBold = text.startsWith(u"**");
    const QStringView from = text.sliced(isBold ? 2 : (isBracketed ? 1 : 0));
    const QStringView word(from.begin(), std::ranges::find_if(from, [](QChar letter) { return !letter.isLetter(); }));
    if (!replyOf(word))
        return {};
    static constexpr std::array<QStringView, 7> plainMarks{u":", u"：", u"->", u"=>", u"→", u"- ", u"– "};
    static constexpr std::array<QStringView, 2> boldMarks{u":**", u"**:"};
    static constexpr std::array<QStringView, 2> brackets{u")", u"]"};
    using Marks = std::span<const QStringView>;
    const QStringView after = from.sliced(word.size()).trimmed();
    for (const QStringView mark : isBold ? Marks(boldMarks) : (isBracketed ? Marks(brackets) : Marks(plainMarks))) {
        if (after.startsWith(mark)) {
            text = after.sliced(mark.size()).trimmed();
            return word;
        }
    }
    return {};
}

/// French puts a space before a colon, and Chinese has a wide one.
std::optional<QStringView> behindColon(QStringView text) {
    text = text.trimmed();
    return text.startsWith(u':') || text.startsWith(u'：') ? std::optional(text.sliced(1).trimmed()) : std::nullopt;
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
    // "#Q :-)" is a tag and its text.
    const QStringView after = line.sliced(isHashForm ? 2 : 1);
    if (const std::optional<QStringView> rest = behindColon(after); rest && !(isHashForm && after[0].isSpace()))
        return NodeTag{isQuestion, isHashForm, *rest};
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
    for (qsizetype length = 0; !text.isEmpty() && (length = indentationLength(text)) > 0; text = text.sliced(length))
        indent += text.front() == u'\t' ? tabWidth - indent % tabWidth : length;
    if (indent >= qsizetype{2} * deepestIndent)
        indent += takeStatedIndent(text);
    text = text.trimmed();
    const qsizetype bullet = bulletLength(text);
    text = text.sliced(bullet).trimmed();
    const QStringView side = takeSide(text);
    return {2 * indent + (bullet > 0 || !side.isEmpty() ? 1 : 0), indent + bullet, side, text};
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

#include "models/questions/files/TreeFormat.h"

#include "models/common/TextFile.h"

#include <algorithm>
#include <optional>

namespace parlor {

namespace {

/// Hands out the lines that are not blank, trimmed.
class FilledLines {
public:
    explicit FilledLines(QStringView text) : m_text(text) {}

    /// Empty at the end of the text.
    QStringView next() {
        while (m_position < m_text.size()) {
            const auto* start = m_text.begin() + m_position;
            const auto* end = std::find_if(start, m_text.end(), [](QChar c) { return c == u'\n' || c == u'\r'; });
            const bool isCrLf = m_text.end() - end > 1 && end[0] == u'\r' && end[1] == u'\n';
            m_position += end - start + (isCrLf ? 2 : 1);
            ++m_linesPassed;
            if (const QStringView line = QStringView(start, end).trimmed(); !line.isEmpty()) {
                m_number = m_linesPassed;
                return line;
            }
        }
        return {};
    }

    /// Of the last line that was handed out.
    qint64 number() const { return m_number; }
    double progress() const { return static_cast<double>(m_position) / static_cast<double>(m_text.size() + 2); }

private:
    QStringView m_text;
    qsizetype m_position = 0;
    qint64 m_linesPassed = 0;
    qint64 m_number = 1;
};

struct NodeTag {
    bool isQuestion = false;
    bool isHashForm = false;
    QStringView rest; ///< empty if the tag stands alone
};

std::optional<NodeTag> tagOf(QStringView line) {
    if (line.size() < 2)
        return std::nullopt;
    const bool isHashForm = line[0] == u'#';
    const QChar letter = line[isHashForm ? 1 : 0];
    const bool isQuestion = letter == u'Q' || letter == u'q';
    const bool isDelimited = isHashForm ? line.size() == 2 || line[2].isSpace() : line[1] == u':';
    if (!isDelimited || !(isQuestion || letter == u'A' || letter == u'a'))
        return std::nullopt;
    return NodeTag{isQuestion, isHashForm, line.sliced(2).trimmed()};
}

/// The #A form holds a whole guess: "Is it a zebra?" names "zebra".
QStringView objectInGuess(QStringView guess) {
    const auto dropWords = [&guess](QStringView words) {
        const bool found = guess.size() > words.size() && guess.startsWith(words, Qt::CaseInsensitive) &&
                           guess[words.size()].isSpace();
        if (found)
            guess = guess.sliced(words.size()).trimmed();
        return found;
    };
    if (guess.size() > 1 && guess.endsWith(u'?'))
        guess = guess.chopped(1).trimmed();
    if (dropWords(u"is it") && !dropWords(u"a"))
        dropWords(u"an");
    return guess;
}

Failure faultAt(qint64 line, const QString& cause) {
    return {TreeFormat::tr("Line %1: %2").arg(QString::number(line), cause)};
}

QString endsEarly(const QuestionNode& question) {
    const QString cause = question.yes == noNode
                              ? TreeFormat::tr("the tree ends early: the question \"%1\" has nothing on its yes side.")
                              : TreeFormat::tr("the tree ends early: the question \"%1\" has nothing on its no side.");
    return cause.arg(TreeFormat::excerpt(question.text));
}

/// Reads from `line`, which holds the first tag, to the end.
Result<QuestionTree> readNodes(QStringView line, FilledLines& lines, JobControl* control) {
    TreeBuilder builder;
    for (; !line.isEmpty(); line = lines.next()) {
        const std::optional<NodeTag> tag = tagOf(line);
        if (!tag)
            return faultAt(lines.number(),
                           TreeFormat::tr("\"%1\" has no Q: or A: tag.").arg(TreeFormat::excerpt(line)));
        if (builder.isComplete())
            return faultAt(lines.number(), TreeFormat::tr("a node follows after the tree is complete."));
        if (builder.nodeCount() == QuestionTree::maxNodes)
            return faultAt(lines.number(), TreeFormat::tr("the tree has more than 5 million nodes."));
        const QStringView text = tag->rest.isEmpty() ? lines.next() : tag->rest;
        if (text.isEmpty())
            return faultAt(lines.number(), TreeFormat::tr("the tag has no text after it."));
        builder.add(tag->isQuestion, (tag->isHashForm && !tag->isQuestion ? objectInGuess(text) : text).toString());
        if (control != nullptr && builder.nodeCount() % 4096 == 0) {
            if (control->stop)
                return Failure{TreeFormat::tr("Reading was cancelled.")};
            control->progress = lines.progress();
        }
    }
    if (!builder.isComplete())
        return faultAt(lines.number(), endsEarly(builder.openQuestion()));
    return builder.take();
}

} // namespace

Result<ParsedTree> TreeFormat::read(QByteArrayView bytes, JobControl* control) {
    const Result<QString> text = TextFile::decode(bytes);
    if (!text)
        return text.failure();
    return parse(*text, control);
}

Result<ParsedTree> TreeFormat::parse(QStringView text, JobControl* control) {
    FilledLines lines(text);
    const QStringView firstLine = lines.next();
    const qint64 firstNumber = lines.number();
    if (firstLine.isEmpty())
        return faultAt(1, tr("the file is empty."));

    QStringView line = firstLine;
    qint64 lastTitleNumber = 0;
    for (; !line.isEmpty() && !tagOf(line); line = lines.next())
        lastTitleNumber = lines.number();
    if (line.isEmpty())
        return faultAt(firstNumber, tr("\"%1\" has no Q: or A: tag, nor has any other line.").arg(excerpt(firstLine)));

    QString notice;
    if (lastTitleNumber == firstNumber) {
        notice = tr("Line %1 was skipped as a title: \"%2\".").arg(QString::number(firstNumber), excerpt(firstLine));
    } else if (lastTitleNumber > 0) {
        notice = tr("Lines %1 to %2 were skipped as a title: \"%3\".")
                     .arg(QString::number(firstNumber), QString::number(lastTitleNumber), excerpt(firstLine));
    }
    Result<QuestionTree> tree = readNodes(line, lines, control);
    if (!tree) // A mistyped first tag passes for a title, and the fault shows only further down.
        return Failure{(tree.error() + u' ' + notice).trimmed()};
    return ParsedTree{std::move(*tree), notice};
}

QByteArray TreeFormat::write(const QuestionTree& tree, NodeId top) {
    QByteArray bytes;
    tree.walk(top, [&](NodeId id, int) {
        bytes.append(tree[id].isQuestion() ? "Q:\n" : "A:\n").append(tree[id].text.toUtf8()).append('\n');
        return true;
    });
    return bytes;
}

QString TreeFormat::excerpt(QStringView text, qsizetype length) {
    if (text.size() <= length)
        return text.toString();
    return text.first(text[length].isLowSurrogate() ? length - 1 : length).toString() + u'…';
}

} // namespace parlor

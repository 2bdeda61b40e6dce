#include "models/questions/files/forms/Nesting.h"
#include "models/questions/files/forms/TreeLines.h"

namespace parlor {

namespace {

/// Takes back what treeAsOutline() does to backslashes and control characters.
QString withControlsRestored(QStringView shown) {
    QString text;
    for (qsizetype place = 0; place < shown.size(); ++place) {
        const QStringView escape = shown[place] == u'\\' ? shown.mid(place + 1, 5) : QStringView();
        bool isCode = escape.size() == 5 && escape.startsWith(u'u');
        const ushort code = isCode ? escape.sliced(1).toUShort(&isCode, 16) : ushort{0};
        text += isCode ? QChar(code) : shown[place];
        place += isCode ? 5 : (escape.startsWith(u'\\') ? 1 : 0);
    }
    return text;
}

NestedItem itemOfLine(const OutlineLine& line, qint64 number) {
    const std::optional<NodeTag> tag = NodeTag::of(line.text);
    return {tag && tag->isQuestion ? NestedItem::Kind::Question : NestedItem::Kind::Part, line.side.toString(),
            tag ? withControlsRestored(tag->rest) : line.text.toString(), number};
}

/// The root is the first line with a deeper one below it, unless that one is alone there and is the first question.
qint64 rootLineOf(QStringView text) {
    FilledLines lines(text);
    std::optional<OutlineLine> root;
    qint64 rootLine = 1;
    for (; !lines.next().isEmpty(); rootLine = lines.number()) {
        const OutlineLine line = OutlineLine::of(lines.untrimmed());
        if (root && line.level > root->level) {
            if (endsInQuestionMark(root->text) || !line.side.isEmpty())
                break;
            FilledLines below = lines;
            bool isAlone = endsInQuestionMark(line.text) || NodeTag::of(line.text);
            while (isAlone && !below.next().isEmpty())
                isAlone = OutlineLine::of(below.untrimmed()).level > line.level;
            return isAlone ? lines.number() : rootLine;
        }
        root = line;
    }
    return rootLine;
}

} // namespace

Result<ParsedTree> readOutline(QStringView text, const Reading& reading) {
    const qint64 rootLine = rootLineOf(text);
    SkippedTitle title;
    Nesting nesting(reading);
    std::vector<qsizetype> openLevels;
    const auto closeFrom = [&](qsizetype level) {
        for (; !openLevels.empty() && openLevels.back() >= level; openLevels.pop_back())
            nesting.close();
    };
    for (FilledLines lines(text); !lines.next().isEmpty();) {
        const OutlineLine line = OutlineLine::of(lines.untrimmed());
        if (line.text.isEmpty() && line.side.isEmpty())
            continue;
        if (lines.number() < rootLine) {
            title.add(lines.number(), line.text);
            continue;
        }
        closeFrom(line.level);
        if (const Status opened = nesting.open(itemOfLine(line, lines.number())); !opened)
            return opened.failure();
        openLevels.push_back(line.level);
        reading.setProgress(lines.progress());
    }
    closeFrom(0);
    Result<ParsedTree> parsed = nesting.tree();
    if (!parsed)
        return parsed;
    if (parsed->tree.nodeCount() == 1)
        return faultAt(rootLine, TreeFormat::tr("no question has two lines indented below it."));
    parsed->notice = title.notice();
    return parsed;
}

} // namespace parlor

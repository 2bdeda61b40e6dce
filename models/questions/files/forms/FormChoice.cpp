#include "models/questions/files/TreeFormat.h"
#include "models/questions/files/forms/TreeLines.h"

#include <QRegularExpression>

#include <limits>

// The one place that chooses a reader. It goes by the text alone, since a clipboard has no name and a file's may lie.

namespace parlor {

namespace {

/// Tags come first: the texts and the title of a tagged file may look like anything.
bool isTagged(QStringView text) {
    FilledLines lines(text);
    for (QStringView line = lines.next(); !line.isEmpty(); line = lines.next()) {
        // In an outline, or in YAML with the key "q", the next line names a side.
        if (const std::optional<NodeTag> tag = NodeTag::of(line))
            return tag->rest.isEmpty() || OutlineLine::of(lines.next()).side.isEmpty();
    }
    return false;
}

std::optional<TreeForm> formByOpening(QStringView text) {
    static const QRegularExpression opening(
        R"(\A(?:((?://.*\R\s*)*\{|\[\s*[\[{"\]])|(<[?!\p{L}_])|(?:#.*\R\s*)*(?:%YAML|---(?:\s|\z))))");
    const QRegularExpressionMatch match = opening.match(text.trimmed().left(4096).toString());
    if (!match.hasMatch())
        return std::nullopt;
    return match.hasCaptured(1) ? TreeForm::Json : (match.hasCaptured(2) ? TreeForm::Xml : TreeForm::Yaml);
}

bool looksLikeKey(const OutlineLine& line) {
    return !line.side.isEmpty() || line.text.contains(u": ") || line.text.endsWith(u':');
}

/// How many lines look like each form's.
struct LineCensus {
    qint64 lines = 0;
    qint64 comments = 0;
    qint64 keys = 0;
    qint64 parted = 0; ///< by a comma, a semicolon or a tab
    qint64 outermost = 0;
    qint64 questions = 0;
    qint64 aboveFirstQuestion = 0;
    bool endsIndented = false;
    std::optional<bool> sidesHangFromText; ///< as in an outline; in YAML they stand beside the text or below a key

    explicit LineCensus(QStringView text) {
        FilledLines reader(text);
        qsizetype leastLevel = std::numeric_limits<qsizetype>::max();
        std::optional<OutlineLine> above;
        for (QStringView trimmed = reader.next(); !trimmed.isEmpty(); trimmed = reader.next(), ++lines) {
            const OutlineLine line = OutlineLine::of(reader.untrimmed());
            const QStringView cells(trimmed.begin(), reader.untrimmed().end());
            parted += cells.contains(u',') || cells.contains(u';') || cells.contains(u'\t') ? 1 : 0;
            questions += endsInQuestionMark(trimmed) ? 1 : 0;
            aboveFirstQuestion += questions == 0 ? 1 : 0;
            outermost = line.level < leastLevel ? 1 : outermost + (line.level == leastLevel ? 1 : 0);
            leastLevel = std::min(leastLevel, line.level);
            endsIndented = line.level > leastLevel;
            if (trimmed.startsWith(u'#')) {
                ++comments;
                continue;
            }
            keys += looksLikeKey(line) ? 1 : 0;
            if (!line.side.isEmpty() && !sidesHangFromText) {
                sidesHangFromText = above && (!looksLikeKey(*above) ||
                                              (above->text.contains(u": ") && line.textColumn > above->textColumn));
            }
            above = line;
        }
    }

    static bool isMost(qint64 part, qint64 whole) { return whole > 1 && 3 * part > 2 * whole; }
};

} // namespace

TreeForm TreeFormat::formOf(QStringView text) {
    text = withoutCodeFence(text);
    if (isTagged(text))
        return TreeForm::Tagged;
    if (const std::optional<TreeForm> form = formByOpening(text))
        return *form;
    const LineCensus census(text);
    if (census.sidesHangFromText.value_or(false))
        return TreeForm::Outline;
    if (LineCensus::isMost(census.keys, census.lines - census.comments))
        return TreeForm::Yaml;
    if (census.endsIndented || 2 * census.outermost < census.lines)
        return TreeForm::Outline;
    if (LineCensus::isMost(census.parted, census.lines))
        return TreeForm::Table;
    // In a whole tree nearly half of the lines are questions.
    const bool asksOften = census.questions > 0 && 6 * census.questions >= census.lines - census.aboveFirstQuestion;
    return asksOften ? TreeForm::BareLines : TreeForm::None;
}

} // namespace parlor

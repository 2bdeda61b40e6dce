#include "models/questions/workshop/table/TableLayout.h"

#include "models/questions/workshop/table/CellWords.h"

#include <span>

namespace parlor {

namespace {

/// What tells a title, a row of headings and a thing's row apart.
struct RowShape {
    int filled = 0;
    int questions = 0;
    qsizetype letters = 0;
    int replies = 0;          ///< in the columns that mostly hold replies
    int textsOverReplies = 0; ///< other texts there

    bool holdsReplies() const { return replies > textsOverReplies; }
    bool holdsQuestions() const { return 2 * questions >= filled && questions > 0; }
    bool holdsHeadings() const { return replies == 0 && (holdsQuestions() || textsOverReplies > 1); }
    auto rank() const { return std::tuple(questions, filled + textsOverReplies, letters); }
};

std::vector<RowShape> shapesOfTopRows(const Sheet& sheet) {
    std::vector<RowShape> shapes(std::min(sheet.rowCount(), 2 * TableLayout::topRows));
    std::vector<CellWord> words(shapes.size());
    for (int column = 0; column < sheet.columnCount(); ++column) {
        for (int row = 0; row < std::ssize(shapes); ++row) {
            const QString text = sheet.text(row, column);
            words[row] = wordOf(text);
            shapes[row].filled += text.isEmpty() ? 0 : 1;
            shapes[row].questions += looksLikeQuestion(text) ? 1 : 0;
            shapes[row].letters += text.size();
        }
        // Above the first reply stand the headings, however many.
        const std::span below(std::ranges::find_if(words, isReply), words.end());
        const auto others = std::ranges::count_if(below, [](CellWord word) { return word >= CellWord::Number; });
        if (std::ranges::count_if(below, isReply) <= 4 * others)
            continue;
        for (int row = 0; row < std::ssize(shapes); ++row) {
            shapes[row].replies += isReply(words[row]) ? 1 : 0;
            shapes[row].textsOverReplies += words[row] == CellWord::Text ? 1 : 0;
        }
    }
    return shapes;
}

void findHeadings(const Sheet& sheet, const TableChoices& choices, TableLayout& layout) {
    const std::vector<RowShape> shapes = shapesOfTopRows(sheet);
    if (shapes.empty())
        return;
    const int rows = std::min(static_cast<int>(shapes.size()), TableLayout::topRows);
    const int widest = std::ranges::max(shapes, {}, &RowShape::filled).filled;
    const auto isTitle = [&](int row) {
        const bool lacksOnlyTheCorner = shapes[row].filled == widest - 1 && sheet.text(row, 0).isEmpty();
        return 2 * shapes[row].filled <= widest && !lacksOnlyTheCorner;
    };
    int first = choices.questionRow.value_or(0);
    while (!choices.questionRow && first < rows && isTitle(first))
        ++first;
    if (!choices.questionRow && (first == rows || shapes[first].holdsReplies()))
        return;
    layout.firstHeadingRow = first;
    layout.questionRow = first;
    layout.firstThingRow = first + 1;
    for (int& row = layout.firstThingRow; row < rows && shapes[row].holdsHeadings(); ++row) {
        if (!choices.questionRow && shapes[row].rank() > shapes[layout.questionRow].rank())
            layout.questionRow = row;
    }
}

bool rowsAreEqual(const Sheet& sheet, int first, int second) {
    for (int column = 0; column < sheet.columnCount(); ++column) {
        if (sheet.code(first, column) != sheet.code(second, column))
            return false;
    }
    return true;
}

/// The column with the most different texts. Numbers count for less than half, so that row numbers lose even to names
/// of which some come twice.
void findNames(const Sheet& sheet, const TableChoices& choices, TableLayout& layout) {
    std::tuple<qint64, bool, bool> best{0, false, false};
    for (int column = 0; column < sheet.columnCount(); ++column) {
        const QStringList& texts = sheet.texts(column);
        if (2 * texts.size() < std::ssize(layout.thingRows) || choices.leftOutColumns.contains(column))
            continue;
        const std::vector<int> counts = layout.countTexts(sheet, column);
        qint64 weight = 0;
        for (int code = 1; code < texts.size(); ++code) {
            const CellWord word = counts[code] > 0 ? wordOf(texts[code]) : CellWord::Blank;
            weight += word == CellWord::Text ? 9 : (word == CellWord::Number ? 4 : 0);
        }
        const QString heading = layout.heading(sheet, column);
        // One column that says it holds the names is believed, even if a few of them are missing or repeated.
        const bool isNamed = meansNames(heading) && weight > 4 * std::ssize(layout.thingRows);
        const std::tuple rank(isNamed ? 2 * weight : weight, meansNames(heading), !looksLikeQuestion(heading));
        if (weight > 0 && rank > best) {
            best = rank;
            layout.nameColumn = column;
            layout.rivalColumn = -1;
        } else if (weight > 0 && rank == best && layout.rivalColumn < 0) {
            layout.rivalColumn = column;
        }
    }
}

} // namespace

TableLayout TableLayout::of(const Sheet& sheet, const TableChoices& choices) {
    TableLayout layout;
    findHeadings(sheet, choices, layout);
    for (int row = layout.firstThingRow; row < sheet.rowCount(); ++row) {
        // Tables that were joined end to end repeat their headings.
        bool isHeading = false;
        for (int above = std::max(0, layout.firstHeadingRow); above < layout.firstThingRow; ++above)
            isHeading = isHeading || rowsAreEqual(sheet, row, above);
        int column = 0;
        while (column < sheet.columnCount() && sheet.code(row, column) == 0)
            ++column;
        if (column < sheet.columnCount() && !isHeading && !choices.leftOutRows.contains(row))
            layout.thingRows.push_back(row);
    }
    if (choices.nameColumn)
        layout.nameColumn = *choices.nameColumn;
    else
        findNames(sheet, choices, layout);
    return layout;
}

QString TableLayout::heading(const Sheet& sheet, int column) const {
    QString text = sheet.text(questionRow, column);
    for (int row = firstThingRow - 1; text.isEmpty() && row >= std::max(0, firstHeadingRow); --row)
        text = sheet.text(row, column);
    return text;
}

std::vector<int> TableLayout::countTexts(const Sheet& sheet, int column) const {
    std::vector<int> counts(sheet.texts(column).size());
    for (const int row : thingRows)
        ++counts[sheet.code(row, column)];
    return counts;
}

} // namespace parlor

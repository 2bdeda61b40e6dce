#include "models/questions/workshop/table/TableColumn.h"

#include "models/questions/workshop/table/CellWords.h"

namespace parlor {

namespace {

/// A short column of 1, 2, 3 may well count wheels, so it takes a heading to say that it counts rows.
bool countsTheRows(const Sheet& sheet, const TableLayout& layout, int column) {
    static const QStringList headings{"", "#", "id", "no", "no.", "nr", "nr.", "n°", "nº", "index", "序号"};
    if (layout.thingRows.size() < 8 && !headings.contains(layout.heading(sheet, column).toLower()))
        return false;
    int last = -1;
    for (const int row : layout.thingRows) {
        bool isNumber = false;
        const int number = sheet.text(row, column).toInt(&isNumber);
        if (!isNumber || number <= last)
            return false;
        last = number;
    }
    return last <= sheet.rowCount();
}

} // namespace

TableColumn::TableColumn(const Sheet& sheet, const TableLayout& layout, int column) {
    const QStringList& texts = sheet.texts(column);
    const std::vector<int> counts = layout.countTexts(sheet, column);
    std::vector<CellWord> words(texts.size(), CellWord::Blank);
    std::array<int, 6> cells{};
    for (int code = 0; code < texts.size(); ++code) {
        words[code] = counts[code] > 0 ? wordOf(texts[code]) : CellWord::Blank;
        cells.at(static_cast<std::size_t>(words[code])) += counts[code];
    }
    const auto [blanks, unknowns, yeses, noes, numbers, others] = cells;
    if (yeses + noes + numbers + others == 0)
        return;
    if (countsTheRows(sheet, layout, column)) {
        m_use = Use::RowNumbers;
    } else if (numbers + others == 0) {
        m_use = Use::YesOrNo;
        m_questions = {layout.heading(sheet, column)};
        for (const CellWord word : words) {
            const bool isNo = word == CellWord::No || (word == CellWord::Blank && noes == 0);
            m_yesTo.push_back(word == CellWord::Yes ? 0 : (isNo ? none : unknown));
        }
    } else {
        askForEachValue(layout.heading(sheet, column), texts, counts);
        // Among 0 and 1, another number is more often a count than a slip.
        if (yeses + noes >= 2 * others + 3 * numbers)
            m_strayRow = *std::ranges::find_if(
                layout.thingRows, [&](int row) { return words[sheet.code(row, column)] >= CellWord::Number; });
    }
}

void TableColumn::askForEachValue(const QString& heading, const QStringList& texts, const std::vector<int>& counts) {
    const QString subject = looksLikeQuestion(heading) || heading.endsWith(u':') ? heading.chopped(1) : heading;
    QHash<QString, int> asked;
    m_use = Use::Values;
    m_yesTo.assign(texts.size(), unknown);
    for (int code = 1; code < texts.size(); ++code) {
        if (counts[code] == 0 || wordOf(texts[code]) == CellWord::Unknown)
            continue;
        const QString key = texts[code].simplified().toCaseFolded();
        if (!asked.contains(key)) {
            asked.insert(key, static_cast<int>(m_questions.size()));
            m_questions.append(QStringLiteral("%1: %2?").arg(subject.trimmed(), texts[code]).trimmed());
        }
        m_yesTo[code] = asked.value(key);
        if (m_questions.size() > maxValues) {
            *this = TableColumn(Use::TooManyValues);
            return;
        }
    }
}

} // namespace parlor

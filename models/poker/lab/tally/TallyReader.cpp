#include "models/poker/lab/tally/TallyReader.h"

#include "models/common/TableReader.h"
#include "models/common/TextFile.h"
#include "models/poker/PokerNames.h"

#include <QDir>
#include <QFile>
#include <QLocale>
#include <QRegularExpression>

#include <limits>

namespace parlor {

namespace {

QRegularExpression wholeHeading(const QString& words) {
    return QRegularExpression("^(" + words + ")\\W*$", QRegularExpression::CaseInsensitiveOption |
                                                           QRegularExpression::UseUnicodePropertiesOption);
}

/// In any of Parlor's languages, as below.
bool namesASum(const QString& heading) {
    static const QRegularExpression sum =
        wholeHeading("(grand |class )?(totals?|sums?)( "
                     ".*)?|all|hands|summe|gesamt|insgesamt|hände|suma|manos|somme|mains|合计|总计|手数");
    return sum.match(heading).hasMatch();
}

/// What a spreadsheet works out from the counts, or people write beside them.
bool namesNoCounts(const QString& heading) {
    static const QRegularExpression other = wholeHeading(
        "(share|exact|expected|percent|percentage|probability|average|mean|verdict)( \\(?%\\)?)?|%|"
        "anteil|exakt|erwartet|urteil|exacto|esperado|veredicto|attendu|期望|结论|"
        "(note|remark|comment|nota|comentario|remarque|commentaire)s?|(notiz|bemerkung)(en)?|kommentare?|备注");
    return other.match(heading).hasMatch();
}

bool namesTheCorner(const QString& text) {
    static const QRegularExpression corner(
        "^$|hand|categor|kategor|catégor|group|grup|team|table|kind|type|name|mano|main|牌|组",
        QRegularExpression::CaseInsensitiveOption);
    return corner.match(text).hasMatch();
}

bool looksLikeANumber(const QString& text) {
    return std::ranges::any_of(text, [](QChar letter) { return letter.isDigit(); }) &&
           std::ranges::none_of(text,
                                [](QChar letter) { return letter.isLetter() || letter == u'/' || letter == u':'; });
}

/// 1, 2, 3 or 10, 9, 8.
bool isANumbering(const QList<int>& numbers) {
    return std::ranges::any_of(std::array{1, -1}, [&numbers](int step) {
        return std::ranges::adjacent_find(numbers, [step](qint64 one, qint64 next) { return next != one + step; }) ==
               numbers.end();
    });
}

bool endsInAnUnnamedSum(const QList<Tally>& groups) {
    CategoryCounts others;
    for (const Tally& tally : groups.first(groups.size() - 1))
        others += tally.counts;
    return groups.size() > 2 && groups.back().group.isEmpty() && groups.back().counts == others;
}

} // namespace

Result<QList<Tally>> TallyReader::read(QIODevice& device, const CategoryCounts& exact, qsizetype maxCells) {
    TallyReader reader;
    Status status = reader.load(device, maxCells);
    if (status)
        status = reader.findCategories();
    if (status)
        status = reader.takeRows(exact);
    // Where a total is all there is, it is the tally.
    if (status && reader.m_groups.isEmpty()) {
        reader.m_takesASum = true;
        status = reader.takeRows(exact);
    }
    if (!status)
        return status.failure();
    QList<Tally> groups = reader.m_groups.values();
    groups.removeIf([](const Tally& tally) { return tally.counts.total() == 0; });
    if (groups.isEmpty())
        return Failure{tr("The table holds no counts.")};
    if (endsInAnUnnamedSum(groups))
        groups.removeLast();
    return groups;
}

Result<QList<Tally>> TallyReader::readFile(const QString& path, const CategoryCounts& exact, qsizetype maxCells) {
    QFile file(path);
    if (const Status opened = TextFile::open(file); !opened)
        return opened.failure();
    Result<QList<Tally>> groups = read(file, exact, maxCells);
    if (!groups)
        return Failure{tr("%1: %2").arg(QDir::toNativeSeparators(path), groups.error())};
    return groups;
}

Status TallyReader::load(QIODevice& device, qsizetype maxCells) {
    TableReader table(device);
    qsizetype cells = 0;
    while (const TableRow* row = table.next()) {
        if (cells += row->size(); cells > maxCells)
            return Failure{tr("The table has more than %1 cells.").arg(QLocale().toString(maxCells))};
        for (int column = 0; column < row->size(); ++column) {
            if (const QString text = row->text(column); !text.isEmpty())
                m_rows[row->line()][column] = {text, row->line(), column};
        }
    }
    // Spreadsheets part cells by semicolons where the comma is the decimal mark.
    m_thousandsMark = table.separator() == ';'           ? u'.'
                      : table.separator() == ','         ? u','
                      : QLocale().decimalPoint() == u"," ? u'.'
                                                         : u',';
    return table.fault().isEmpty() ? Status(Success{}) : Failure{table.fault()};
}

Status TallyReader::findCategories() {
    QMap<qint64, int> inLine;
    QMap<qint64, int> inColumn;
    for (const Row& row : std::as_const(m_rows)) {
        for (const Cell& cell : row) {
            if (Tally::categoryNamed(cell.text)) {
                ++inLine[cell.line];
                ++inColumn[cell.column];
            }
        }
    }
    if (inLine.isEmpty())
        return Failure{
            tr("The table names no kind of hand. Put names such as \"pair\" and \"flush\" along its top or its "
               "side, and each group's counts beside them.")};
    const auto line = std::ranges::max_element(inLine);
    const auto column = std::ranges::max_element(inColumn);
    m_labelColumn = column.key();
    const Row fullestLine = m_rows.value(line.key());
    const bool isAcross = *line > *column || (*line == *column && !holdsNumbers(fullestLine));
    if (isAcross) {
        m_labelColumn = line.key();
        for (const Row& row : std::exchange(m_rows, {})) {
            for (const Cell& cell : row)
                m_rows[cell.column][cell.line] = cell;
        }
    } else {
        moveCountsPastTheLabels();
    }
    return Success{};
}

/// A column of numbers before the labels is a group's too, unless it only numbers the rows.
void TallyReader::moveCountsPastTheLabels() {
    QMap<qint64, QList<int>> numbersBefore;
    for (const Row& row : std::as_const(m_rows)) {
        if (!Tally::categoryNamed(row.value(m_labelColumn).text))
            continue;
        for (auto cell = row.begin(); cell.key() < m_labelColumn; ++cell) {
            if (looksLikeANumber(cell->text))
                numbersBefore[cell.key()].append(QString(cell->text).remove(u'.').remove(u')').toInt());
        }
    }
    numbersBefore.removeIf([](const auto& column) { return isANumbering(column.value()); });
    for (Row& row : m_rows) {
        for (const qint64 column : row.keys()) {
            if (numbersBefore.contains(column))
                row.insert(column + std::numeric_limits<int>::max(), row.take(column));
        }
    }
}

Status TallyReader::takeRows(const CategoryCounts& exact) {
    QList<HandCategory> seen;
    for (const Row& row : std::as_const(m_rows)) {
        const Cell label = row.value(m_labelColumn);
        const std::optional<HandCategory> category = Tally::categoryNamed(label.text);
        if (category && seen.contains(*category))
            return faultAt(label, tr("\"%1\" is there twice.").arg(label.text));
        const Status taken = category         ? takeCounts(row, *category, exact)
                             : seen.isEmpty() ? takeHeadings(row)
                                              : passOver(row);
        if (!taken)
            return taken;
        if (category)
            seen.append(*category);
    }
    return Success{};
}

/// Of the rows above the first category, the last that reaches past the labels names the groups.
Status TallyReader::takeHeadings(const Row& row) {
    if (row.lastKey() <= m_labelColumn)
        return Success{};
    // Groups may be numbered, but numbers beside any other word are the counts of a misspelt category.
    if (!namesTheCorner(row.value(m_labelColumn).text) && holdsNumbers(row))
        return passOver(row);
    m_headings = row;
    return Success{};
}

Status TallyReader::takeCounts(const Row& row, HandCategory category, const CategoryCounts& exact) {
    for (auto cell = row.upperBound(m_labelColumn); cell != row.end(); ++cell) {
        const QString heading = m_headings.value(cell.key()).text;
        const bool isTheOneSum = m_takesASum && (m_groups.isEmpty() || m_groups.contains(cell.key()));
        if (namesNoCounts(heading) || (namesASum(heading) && !isTheOneSum))
            continue;
        const Result<qint64> count = Tally::readCount(cell->text, m_thousandsMark);
        if (!count)
            return faultAt(*cell, count.error());
        if (*count > 0 && exact[category] == 0)
            return faultAt(*cell, tr("%1 cannot be dealt from this deck.").arg(PokerNames::of(category)));
        m_groups[cell.key()].group = heading;
        m_groups[cell.key()].counts[category] = *count;
    }
    return Success{};
}

/// A row of no category may be a note or a sum. One with other numbers would lose hands unseen.
Status TallyReader::passOver(const Row& row) const {
    const Cell label = row.value(m_labelColumn);
    if (!holdsNumbers(row) || namesASum(label.text) || namesNoCounts(label.text))
        return Success{};
    if (!label.text.isEmpty())
        return faultAt(
            label, tr("\"%1\" is not a kind of hand. Use names such as \"high card\", \"two pair\" and \"full house\".")
                       .arg(label.text.left(40)));
    for (auto cell = row.upperBound(m_labelColumn); cell != row.end(); ++cell) {
        const Result<qint64> count = Tally::readCount(cell->text, m_thousandsMark);
        if (m_groups.contains(cell.key()) && (!count || *count != m_groups[cell.key()].counts.total()))
            return faultAt(*cell, tr("This count has no kind of hand beside it."));
    }
    return Success{};
}

bool TallyReader::holdsNumbers(const Row& row) const {
    const auto first = row.upperBound(m_labelColumn);
    const auto numbers = std::count_if(first, row.end(), [](const Cell& cell) { return looksLikeANumber(cell.text); });
    return numbers > 0 && 2 * numbers >= std::distance(first, row.end());
}

Failure TallyReader::faultAt(const Cell& cell, const QString& cause) {
    return {tr("Line %1, column %2: %3").arg(QString::number(cell.line), TableReader::columnName(cell.column), cause)};
}

} // namespace parlor

#include "models/poker/lab/tally/ClassTallies.h"

#include "models/common/TableWriter.h"
#include "models/poker/PokerItemModel.h"
#include "models/poker/PokerNames.h"
#include "models/poker/PokerNumbers.h"
#include "models/poker/lab/tally/TallyReader.h"
#include "models/poker/odds/SampleStatistics.h"

#include <QBuffer>
#include <QLocale>
#include <QRegularExpression>

namespace parlor {

ClassTallies::ClassTallies() {
    setSheet({});
}

void ClassTallies::setSheet(TallySheet sheet) {
    constexpr int leastGroups = 3;
    while (!sheet.groups.isEmpty() && sheet.groups.back().isEmpty())
        sheet.groups.removeLast();
    sheet.groups.resize(std::clamp<qsizetype>(sheet.groups.size() + 1, leastGroups, maxGroups));
    // Not a reset, which would take the cursor from the cell that is being typed in.
    const int before = columnCount();
    const int after = FirstGroup + static_cast<int>(sheet.groups.size());
    if (after > before)
        beginInsertColumns({}, before, after - 1);
    else if (after < before)
        beginRemoveColumns({}, after, before - 1);
    m_sheet = std::move(sheet);
    if (after > before)
        endInsertColumns();
    else if (after < before)
        endRemoveColumns();
    refresh();
}

void ClassTallies::setCardsPerHand(int cards) {
    setSheet({cards, m_sheet.groups});
}

void ClassTallies::setExactValues(ExactValues exact) {
    m_exactValues = exact;
    refresh();
}

Result<int> ClassTallies::add(const QList<Tally>& tallies) {
    TallySheet sheet = m_sheet;
    sheet.groups.removeIf([](const TallySheet::Group& group) { return group.isEmpty(); });
    const qsizetype before = sheet.groups.size();
    for (const Tally& tally : tallies) {
        if (std::ranges::any_of(m_tallies, [&tally](const Tally& own) {
                return own.counts == tally.counts && (tally.group.isEmpty() || own.group == tally.group);
            }))
            continue;
        if (sheet.groups.size() == maxGroups)
            return Failure{tr("The sheet holds at most %1 groups.").arg(maxGroups)};
        sheet.groups.append({tally.group.simplified().left(40), {}});
        for (int row = 0; row < handCategoryCount; ++row)
            sheet.groups.back().cells[row] = QString::number(tally.counts[handCategories[row]]);
    }
    const auto added = static_cast<int>(sheet.groups.size() - before);
    setSheet(std::move(sheet));
    return added;
}

Status ClassTallies::paste(const QString& text, const QModelIndex& corner) {
    if (std::ranges::any_of(text, [](QChar letter) { return letter.isLetter(); })) {
        QByteArray bytes = text.toUtf8();
        QBuffer buffer(&bytes);
        buffer.open(QIODevice::ReadOnly);
        const Result<QList<Tally>> read = TallyReader::read(buffer, m_total.exact, maxCells);
        const Result<int> added = read ? add(*read) : read.failure();
        return added ? Status(Success{}) : added.failure();
    }
    QStringList lines = text.split(QRegularExpression("\r\n|\r|\n"));
    if (lines.back().isEmpty())
        lines.removeLast();
    // A single row of many numbers is one group's, lying on its side.
    if (const QStringList cells = lines.value(0).split(QRegularExpression("[\t;]|,? +|,(?!\\d{3}\\b)"));
        lines.size() == 1 && cells.size() > 2 && corner.row() + cells.size() <= handCategoryCount)
        lines = cells;
    TallySheet sheet = m_sheet;
    for (int line = 0; line < lines.size(); ++line) {
        const int row = std::max(corner.row(), 0) + line;
        qsizetype group = std::max(corner.column() - FirstGroup, 0);
        for (const QString& cell : lines[line].split(u'\t')) {
            if (row >= handCategoryCount || group >= maxGroups)
                return Failure{tr("These numbers do not fit from this cell on. Paste them higher up, or copy them with "
                                  "the names of the hands.")};
            sheet.groups.resize(std::max(sheet.groups.size(), group + 1));
            sheet.groups[group++].cells[row] = tidied(cell);
        }
    }
    setSheet(std::move(sheet));
    return Success{};
}

void ClassTallies::removeGroup(int column) {
    TallySheet sheet = m_sheet;
    sheet.groups.removeAt(column - FirstGroup);
    setSheet(std::move(sheet));
}

QString ClassTallies::firstFault() const {
    for (qsizetype group = 0; group < m_sheet.groups.size(); ++group) {
        for (int row = 0; row < handCategoryCount; ++row) {
            if (const Result<qint64> count = countIn(m_sheet.groups[group].cells[row]); !count)
                //: A group's name, a kind of hand, and what is wrong with its count.
                return tr("%1, %2: %3").arg(nameOf(group), textAt(row, Hand), count.error());
        }
    }
    return {};
}

QByteArray ClassTallies::csv() const {
    TableWriter table;
    table.text("group");
    for (const HandCategory category : handCategories)
        table.text(categoryKey(category));
    table.endRow();
    for (qsizetype group = 0; group < m_sheet.groups.size(); ++group) {
        if (m_sheet.groups[group].isEmpty())
            continue;
        table.text(nameOf(group));
        for (const QString& cell : m_sheet.groups[group].cells) {
            if (const Result<qint64> count = countIn(cell))
                table.number(*count);
            else
                table.text(cell);
        }
        table.endRow();
    }
    return TableWriter::byteOrderMark.toByteArray() + table.take();
}

int ClassTallies::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : FirstGroup + static_cast<int>(m_sheet.groups.size());
}

QVariant ClassTallies::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const bool isTyped = flags(index).testFlag(Qt::ItemIsEditable);
    const QString typed = isTyped ? m_sheet.groups[index.column() - FirstGroup].cells[index.row()] : QString();
    switch (role) {
    case Qt::DisplayRole: return isTyped ? typed : textAt(index.row(), index.column());
    case Qt::EditRole: return typed;
    case PokerItemModel::SpreadsheetRole:
        return TableWriter::needsApostrophe(typed) ? QString(u'\'' + typed) : QVariant();
    case faultRole: return countIn(typed).error();
    case Qt::AccessibleTextRole:
        return tr("%1, %2: %3")
            .arg(headerData(index.column(), Qt::Horizontal, Qt::DisplayRole).toString(), textAt(index.row(), Hand),
                 index.data().toString() + u' ' + countIn(typed).error());
    case Qt::TextAlignmentRole:
        return ((index.column() == Hand ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter).toInt();
    default: return {};
    }
}

QVariant ClassTallies::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical)
        return role == Qt::DisplayRole ? index(section, Hand).data() : QVariant();
    if (section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return index(0, section).data(role);
    if (role != Qt::DisplayRole && role != PokerItemModel::SpreadsheetRole)
        return {};
    const QString title = section < FirstGroup ? QStringList{tr("Hand"), tr("Total"), tr("Expected")}.at(section)
                                               : nameOf(section - FirstGroup);
    return role == PokerItemModel::SpreadsheetRole && TableWriter::needsApostrophe(title) ? QString(u'\'' + title)
                                                                                          : title;
}

Qt::ItemFlags ClassTallies::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                     index.column() >= FirstGroup && index.row() < handCategoryCount);
}

bool ClassTallies::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    TallySheet sheet = m_sheet;
    sheet.groups[index.column() - FirstGroup].cells[index.row()] = tidied(value.toString());
    setSheet(std::move(sheet));
    return true;
}

bool ClassTallies::setHeaderData(int section, Qt::Orientation orientation, const QVariant& value, int /*role*/) {
    if (orientation != Qt::Horizontal || section < FirstGroup || section >= columnCount())
        return false;
    TallySheet sheet = m_sheet;
    sheet.groups[section - FirstGroup].name = value.toString().simplified().left(40);
    setSheet(std::move(sheet));
    return true;
}

Result<qint64> ClassTallies::countIn(const QString& cell) {
    return Tally::readCount(cell, QLocale().decimalPoint() == u"," ? u'.' : u',');
}

QString ClassTallies::tidied(const QString& cell) {
    const Result<qint64> count = countIn(cell);
    return count && !cell.trimmed().isEmpty() ? QString::number(*count) : cell.simplified().left(100);
}

CategoryCounts ClassTallies::countsOf(int column) const {
    if (column < FirstGroup)
        return m_total.counts;
    CategoryCounts counts;
    for (int row = 0; row < handCategoryCount; ++row) {
        if (const Result<qint64> count = countIn(m_sheet.groups[column - FirstGroup].cells[row]))
            counts[handCategories[row]] = *count;
    }
    return counts;
}

QString ClassTallies::nameOf(qsizetype group) const {
    const QString& name = m_sheet.groups[group].name;
    return name.isEmpty() ? tr("Group %1").arg(group + 1) : name;
}

QString ClassTallies::textAt(int row, int column) const {
    if (column == Hand)
        return row == HandsRow ? tr("Hands") : row == VerdictRow ? tr("Verdict") : PokerNames::of(handCategories[row]);
    const CategoryCounts counts = countsOf(column);
    if (counts.total() == 0 || (column == Expected && row >= HandsRow))
        return {};
    if (m_exactValues == ExactValues::Hidden && (column == Expected || row == VerdictRow))
        return QStringLiteral("?");
    if (row == VerdictRow)
        return QStringList{tr("too few"), tr("fair"), tr("unusual"), tr("not fair"), tr("too even")}.at(
            static_cast<int>(FairnessTest::of(counts, m_total.exact).verdict()));
    if (column == Expected)
        return PokerNumbers::expected(m_total.exact.share(handCategories[row]) * static_cast<double>(counts.total()));
    return QLocale().toString(row == HandsRow ? counts.total() : counts[handCategories[row]]);
}

void ClassTallies::refresh() {
    m_total = OddsSample::empty(m_sheet.cardsPerHand);
    m_tallies.clear();
    for (int column = FirstGroup; column < columnCount(); ++column) {
        if (const CategoryCounts counts = countsOf(column); counts.total() > 0) {
            m_tallies.append({nameOf(column - FirstGroup), counts});
            m_total.counts += counts;
        }
    }
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    emit dataChanged(index(0, 0), index(RowCount - 1, columnCount() - 1));
    emit sheetChanged();
}

} // namespace parlor

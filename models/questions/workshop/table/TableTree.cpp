#include "models/questions/workshop/table/TableTree.h"

#include "models/common/TableReader.h"
#include "models/questions/files/TreeFormat.h"
#include "models/questions/tree/TextKeys.h"
#include "models/questions/workshop/NameList.h"
#include "models/questions/workshop/table/CellWords.h"

#include <span>

namespace parlor {

namespace {

class TableInterpreter {
    Q_DECLARE_TR_FUNCTIONS(TableInterpreter)

public:
    TableInterpreter(const Sheet& sheet, const TableChoices& choices, JobControl& control)
        : m_sheet(sheet), m_choices(choices), m_control(control) {}

    TableTree run() {
        m_result.layout = TableLayout::of(m_sheet, m_choices);
        checkLayout();
        if (!hasFault()) {
            readNames();
            readColumns();
        }
        if (!hasFault() && !m_control.stop)
            m_result.built = buildShallowTree(traits(), {}, m_control);
        if (m_result.built)
            reportAlike();
        std::ranges::stable_sort(m_result.remarks, {}, &TableRemark::kind);
        return std::move(m_result);
    }

private:
    using Kind = TableRemark::Kind;
    using Use = TableColumn::Use;

    const TableLayout& layout() const { return m_result.layout; }
    QString excerptAt(int row, int column) const { return TreeFormat::excerpt(m_sheet.text(row, column)); }
    QString lineOf(int row) const { return QString::number(m_sheet.line(row)); }

    bool hasFault() const {
        return std::ranges::find(m_result.remarks, Kind::Fault, &TableRemark::kind) != m_result.remarks.cend();
    }

    void remark(Kind kind, const QString& text, int row = -1, int column = -1) {
        m_result.remarks.append({kind, text, row, column});
    }

    void remarkOnCell(Kind kind, int row, int column, const QString& text) {
        remark(kind, tr("Cell %1: %2").arg(m_sheet.cellName(row, column), text), row, column);
    }

    void checkLayout() {
        const auto namesAQuestion = [this](int row) {
            return looksLikeQuestion(m_sheet.text(row, layout().nameColumn));
        };
        if (m_sheet.rowCount() == 0) {
            remark(Kind::Fault, tr("The table is empty."));
        } else if (m_sheet.columnCount() < 2) {
            remarkOnCell(Kind::Fault, 0, 0,
                         tr("the table has only one column. Part the cells with commas, semicolons or tabs."));
        } else if (layout().questionRow < 0) {
            remarkOnCell(Kind::Fault, 0, 0, tr("the table must begin with a row of questions, one for each column."));
        } else if (layout().thingRows.empty()) {
            remarkOnCell(Kind::Fault, layout().firstThingRow, 0, tr("no thing follows the row of questions."));
        } else if (layout().nameColumn < 0) {
            remarkOnCell(Kind::Fault, layout().thingRows.front(), 0,
                         tr("no column holds a different name for each thing. Add one."));
        } else if (!m_choices.nameColumn && std::ranges::all_of(layout().thingRows, namesAQuestion)) {
            remarkOnCell(Kind::Fault, layout().thingRows.front(), layout().nameColumn,
                         tr("the questions run down the side. Transpose the table, so that each row is a thing."));
        } else if (layout().rivalColumn >= 0) {
            remark(
                Kind::Note,
                tr("The names are taken from column %1, though column %2 could hold them too.")
                    .arg(TableReader::columnName(layout().nameColumn), TableReader::columnName(layout().rivalColumn)),
                layout().questionRow, layout().nameColumn);
        }
    }

    /// Counts no further than two.
    int filledCells(int row) const {
        int filled = 0;
        for (int column = 0; column < m_sheet.columnCount() && filled < 2; ++column)
            filled += m_sheet.code(row, column) != 0 ? 1 : 0;
        return filled;
    }

    /// A note, a ruled line, units below the questions, or sums.
    bool isNoThing(int row, const QString& name) const {
        const auto holds = [&](const auto& isSought) {
            for (int column = 0; column < m_sheet.columnCount(); ++column) {
                if (isSought(m_sheet.text(row, column)))
                    return true;
            }
            return false;
        };
        // Among units, a dash says that a column has none.
        const auto replies = [](const QString& cell) { return isReply(wordOf(cell)) && cell != u"-"; };
        if (name.isEmpty() && row == layout().firstThingRow && !holds(replies))
            return true;
        if (row == m_sheet.rowCount() - 1 && meansTotal(name))
            return holds([](const QString& cell) { return wordOf(cell) == CellWord::Number; });
        const auto isRule = [](QChar letter) { return QStringView(u"-=_*`~").contains(letter); };
        return std::ranges::all_of(name, isRule) && filledCells(row) == 1;
    }

    void readNames() {
        const int column = layout().nameColumn;
        QHash<QString, int> rowsByName;
        std::erase_if(m_result.layout.thingRows, [&](int row) {
            const QString name = m_sheet.text(row, column);
            if (isNoThing(row, name)) {
                remark(Kind::Doubt, tr("Row %1 is skipped, since it does not look like a thing.").arg(lineOf(row)), row,
                       column);
                return true;
            }
            m_names.append(name);
            if (name.isEmpty())
                remarkOnCell(Kind::Fault, row, column, tr("the thing has no name."));
            else if (const int first = *rowsByName.insert(textKey(name), rowsByName.value(textKey(name), row));
                     first != row)
                remarkOnCell(Kind::Doubt, row, column,
                             tr("“%1” is in row %2 too.").arg(excerptAt(row, column), lineOf(first)));
            return false;
        });
        if (m_names.isEmpty())
            remarkOnCell(Kind::Fault, layout().firstThingRow, column, tr("the thing has no name."));
    }

    void readColumns() {
        QHash<QString, int> columnsByQuestion;
        for (int column = 0; column < m_sheet.columnCount() && !m_control.stop; ++column) {
            if (column == layout().nameColumn)
                m_result.columns.emplace_back(Use::Names);
            else if (m_choices.leftOutColumns.contains(column))
                m_result.columns.emplace_back(Use::LeftOut);
            else
                m_result.columns.emplace_back(m_sheet, layout(), column);
            m_result.questionCount += static_cast<int>(m_result.columns.back().questions().size());
            checkColumn(column, columnsByQuestion);
        }
        if (qint64{m_result.questionCount} * m_names.size() > TableTree::maxReplies) {
            const auto most = std::ranges::max_element(m_result.columns, {},
                                                       [](const TableColumn& each) { return each.questions().size(); });
            remarkOnCell(
                Kind::Fault, layout().questionRow, static_cast<int>(most - m_result.columns.begin()),
                tr("things times questions may be at most %1. Leave out columns with many values, like this one.")
                    .arg(QLocale().toString(TableTree::maxReplies)));
        }
        // In a table of crosses, a row that is only a name says no to everything.
        const bool blankSaysNo = std::ranges::any_of(
            m_result.columns, [](const TableColumn& each) { return each.reply(0, 0) == Traits::Cell::No; });
        for (const int row : layout().thingRows) {
            if (!blankSaysNo && filledCells(row) == 1)
                remarkOnCell(
                    Kind::Doubt, row, layout().nameColumn,
                    tr("“%1” is taken for a thing, but has no replies.").arg(excerptAt(row, layout().nameColumn)));
        }
    }

    void checkColumn(int column, QHash<QString, int>& columnsByQuestion) {
        const TableColumn& cells = m_result.columns[column];
        const QString name = TableReader::columnName(column);
        const int top = layout().questionRow;
        if (cells.use() == Use::RowNumbers)
            remark(Kind::Note, tr("Column %1 is left out, since it only numbers the rows.").arg(name), top, column);
        if (cells.use() == Use::TooManyValues)
            remark(Kind::Doubt,
                   tr("Column %1 is left out, since it has more than %2 different values.")
                       .arg(name, QLocale().toString(TableColumn::maxValues)),
                   top, column);
        if (cells.questions().isEmpty())
            return;
        const QString key = textKey(layout().heading(m_sheet, column));
        if (key.isEmpty()) {
            const int row =
                *std::ranges::find_if(layout().thingRows, [&](int each) { return m_sheet.code(each, column) != 0; });
            remarkOnCell(Kind::Fault, row, column,
                         tr("“%1” has no question above it, in cell %2.")
                             .arg(excerptAt(row, column), m_sheet.cellName(top, column)));
        } else if (const int first = *columnsByQuestion.insert(key, columnsByQuestion.value(key, column));
                   first != column) {
            remarkOnCell(Kind::Doubt, top, column,
                         tr("column %1 has the same question.").arg(TableReader::columnName(first)));
        }
        if (const int row = cells.strayRow(); row >= 0)
            remarkOnCell(Kind::Doubt, row, column,
                         tr("“%1” is neither yes nor no, so the column gives a question for each value.")
                             .arg(excerptAt(row, column)));
    }

    Traits traits() const {
        QStringList questions;
        for (const TableColumn& column : m_result.columns)
            questions += column.questions();
        Traits known(m_names, questions);
        // The sheet lies by columns and the traits by things, so a block at a time stays in the cache.
        constexpr int block = 256;
        const int things = static_cast<int>(m_names.size());
        for (int start = 0; start < things && !m_control.stop; start += block) {
            const int end = std::min(things, start + block);
            int question = 0;
            for (int column = 0; column < m_sheet.columnCount(); ++column) {
                const TableColumn& cells = m_result.columns[column];
                for (int value = 0; value < cells.questions().size(); ++value, ++question) {
                    for (int thing = start; thing < end; ++thing)
                        known.set(thing, question, cells.reply(m_sheet.code(layout().thingRows[thing], column), value));
                }
            }
        }
        return known;
    }

    void reportAlike() {
        constexpr std::size_t mostNamed = 20;
        for (const std::vector<int>& group : m_result.built->alike) {
            QStringList names;
            for (const int thing : std::span(group).first(std::min(group.size(), mostNamed)))
                names.append(m_names[thing]);
            remark(Kind::Alike, tr("No column tells these apart: %1").arg(nameList(names, std::ssize(group))),
                   layout().thingRows[group.front()], layout().nameColumn);
        }
    }

    const Sheet& m_sheet;
    const TableChoices& m_choices;
    JobControl& m_control;
    QStringList m_names;
    TableTree m_result;
};

} // namespace

TableTree TableTree::of(const Sheet& sheet, const TableChoices& choices, JobControl& control) {
    return TableInterpreter(sheet, choices, control).run();
}

} // namespace parlor

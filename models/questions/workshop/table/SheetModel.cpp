#include "models/questions/workshop/table/SheetModel.h"

#include "models/common/TableReader.h"

namespace parlor {

namespace {

int shownRows(int rows) {
    return std::clamp(rows + 1, 2, Sheet::maxRows);
}

int shownColumns(int columns) {
    return std::clamp(columns + 1, 2, Sheet::maxColumns);
}

void toggleIn(QSet<int>& numbers, int number) {
    if (!numbers.remove(number))
        numbers.insert(number);
}

} // namespace

void SheetModel::openFile(const QString& path) {
    open([path](JobControl& control) { return Sheet::readFile(path, control); });
}

void SheetModel::openText(const QString& text) {
    open([text](JobControl& control) { return Sheet::read(text.toUtf8(), control); });
}

void SheetModel::choose(const TableChoices& choices) {
    m_choices = choices;
    build();
}

void SheetModel::toggleRow(int row) {
    toggleIn(m_choices.leftOutRows, row);
    build();
}

void SheetModel::toggleColumn(int column) {
    toggleIn(m_choices.leftOutColumns, column);
    build();
}

void SheetModel::save(const QString& path) {
    m_saver.start([sheet = m_sheet, path](JobControl&) { return sheet.save(path); },
                  [this, path, edits = m_edits](const Status& outcome) {
                      if (!outcome) {
                          emit failed(outcome.error());
                          return;
                      }
                      m_savedEdits = std::max(m_savedEdits, edits);
                      emit saved(path);
                  });
}

int SheetModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : shownRows(m_sheet.rowCount());
}

int SheetModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : shownColumns(m_sheet.columnCount());
}

QVariant SheetModel::data(const QModelIndex& index, int role) const {
    const std::pair cell(index.row(), index.column());
    switch (role) {
    case Qt::DisplayRole: return m_sheet.text(index.row(), index.column()).left(200);
    case Qt::EditRole: return m_sheet.text(index.row(), index.column());
    case Qt::AccessibleTextRole: return m_sheet.text(index.row(), index.column()).isEmpty() ? tr("empty") : QVariant();
    case Qt::AccessibleDescriptionRole: return m_remarks.value(cell);
    case PartRole: return static_cast<int>(partOf(index.row(), index.column()));
    case HasRemarkRole: return m_remarks.contains(cell);
    default: return {};
    }
}

QVariant SheetModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Vertical)
        return QString::number(m_sheet.line(section));
    const QString use = useOf(section);
    return TableReader::columnName(section) + (use.isEmpty() ? use : " · " + use);
}

Qt::ItemFlags SheetModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) | (index.isValid() ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool SheetModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !index.isValid() || m_state == State::Reading)
        return false;
    if (QuestionTree::cleanText(value.toString()) == m_sheet.text(index.row(), index.column()))
        return true;
    if (const int rows = shownRows(index.row() + 1); rows > rowCount()) {
        beginInsertRows({}, rowCount(), rows - 1);
        m_sheet.grow(index.row() + 1, 0);
        endInsertRows();
    }
    if (const int columns = shownColumns(index.column() + 1); columns > columnCount()) {
        beginInsertColumns({}, columnCount(), columns - 1);
        m_sheet.grow(0, index.column() + 1);
        endInsertColumns();
    }
    m_sheet.setText(index.row(), index.column(), value.toString());
    ++m_edits;
    emit dataChanged(index, index);
    build();
    return true;
}

void SheetModel::open(const Reading& read) {
    const bool wasBuilding = m_state == State::Building;
    setState(State::Reading);
    m_job.start(read, [this, wasBuilding](Result<Sheet> sheet) {
        if (!sheet || sheet->rowCount() == 0) {
            if (wasBuilding)
                build();
            else
                setState(stateAtRest());
            emit failed(sheet ? tr("The table is empty.") : sheet.error());
            return;
        }
        beginResetModel();
        m_sheet = std::move(*sheet);
        m_choices = {};
        m_table = {};
        m_remarks.clear();
        m_savedEdits = m_edits;
        endResetModel();
        build();
    });
}

void SheetModel::build() {
    // As many cells take about a frame, and then no key press falls into a gap.
    constexpr qint64 quickCells = 5'000;
    const auto work = [sheet = m_sheet, choices = m_choices](JobControl& control) {
        return TableTree::of(sheet, choices, control);
    };
    const auto done = [this](TableTree table) { adopt(std::move(table)); };
    if (qint64{m_sheet.rowCount()} * m_sheet.columnCount() <= quickCells) {
        m_job.runAtOnce(work, done);
        return;
    }
    setState(State::Building);
    m_job.start(work, done);
}

void SheetModel::adopt(TableTree table) {
    m_table = std::move(table);
    m_remarks.clear();
    for (const TableRemark& remark : m_table.remarks.mid(0, mostRemarks)) {
        if (remark.kind != TableRemark::Kind::Note)
            m_remarks.insert({remark.row, remark.column}, remark.text);
    }
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1), {PartRole, HasRemarkRole});
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    setState(stateAtRest());
}

void SheetModel::setState(State state) {
    m_state = state;
    emit stateChanged();
}

SheetModel::State SheetModel::stateAtRest() const {
    if (m_sheet.rowCount() == 0)
        return State::Empty;
    return m_table.built ? State::Built : State::Faulty;
}

SheetModel::Part SheetModel::partOf(int row, int column) const {
    const TableLayout& layout = m_table.layout;
    const bool isAsked = column >= std::ssize(m_table.columns) || !m_table.columns[column].questions().isEmpty();
    if (row == layout.questionRow)
        return column != layout.nameColumn && isAsked ? Part::Question : Part::Skipped;
    if (!std::ranges::binary_search(layout.thingRows, row))
        return Part::Skipped;
    if (column == layout.nameColumn)
        return Part::Name;
    return isAsked ? Part::Reply : Part::Skipped;
}

QString SheetModel::useOf(int column) const {
    using Use = TableColumn::Use;
    if (column == m_table.layout.nameColumn)
        return tr("names");
    const Use use = column < std::ssize(m_table.columns) ? m_table.columns[column].use() : Use::Empty;
    if (use == Use::Values)
        return tr("%Ln value(s)", nullptr, static_cast<int>(m_table.columns[column].questions().size()));
    if (use == Use::YesOrNo)
        return tr("yes or no");
    return use == Use::Empty ? QString() : tr("left out");
}

} // namespace parlor

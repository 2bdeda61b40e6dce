#include "models/connect4/tables/BoardModel.h"

#include "models/connect4/BoardNotation.h"
#include "models/connect4/rules/Variants.h"

namespace parlor {

BoardModel::BoardModel(QObject* parent) : QAbstractTableModel(parent), m_rules(&classicRules()) {}

void BoardModel::showPosition(const MoveHistory& line, int ply, DiscColour firstColour, const MoveEffects& effects) {
    std::optional<BoardCell> newest;
    if (ply > 0 && line.moves()[ply - 1].kind == BoardMove::Kind::Drop) {
        const std::int8_t column = line.moves()[ply - 1].column;
        newest = BoardCell{column, line.stateAt(ply).board.height(column) - 1};
    }
    showState(line.rules(), line.stateAt(ply), firstColour, newest, effects);
}

void BoardModel::showState(const BoardRules& rules, const BoardState& state, DiscColour firstColour,
                           std::optional<BoardCell> newest, const MoveEffects& effects) {
    const bool isResized = state.board.size() != m_state.board.size();
    if (isResized)
        beginResetModel();
    m_rules = &rules;
    m_state = state;
    m_firstColour = firstColour;
    m_legalMoves = m_rules->legalMoves(m_state);
    m_winningLines = m_rules->winningLines(m_state);
    m_sketch = {};
    m_newest = newest;
    if (isResized)
        endResetModel();
    else
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    emit moved(effects);
}

void BoardModel::setTurn(BoardTurn turn) {
    if (std::exchange(m_turn, turn) != turn)
        emit turnChanged();
}

void BoardModel::setSketch(const BoardSketch& sketch) {
    if (std::exchange(m_sketch, sketch) != sketch)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1), {MarksRole, Qt::AccessibleTextRole});
}

void BoardModel::setVerdicts(const QList<JudgedMove>& verdicts) {
    if (std::exchange(m_verdicts, verdicts) != verdicts)
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
}

int BoardModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_state.board.rows();
}

int BoardModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_state.board.columns();
}

QVariant BoardModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const BoardCell cell = cellOf(index);
    const std::optional<Side> side = m_state.board.at(cell);
    switch (role) {
    case DiscRole: return side ? QVariant(parlor::indexOf(colourOf(*side))) : QVariant();
    case WinningRole: return isWinning(cell);
    case NewestRole: return cell == m_newest && !m_state.isOver();
    case MarksRole: return QVariant::fromValue(marksAt(cell));
    case Qt::AccessibleTextRole: return spokenText(cell);
    case Qt::AccessibleDescriptionRole: return headerData(cell.column, Qt::Horizontal, Qt::ToolTipRole);
    default: return {};
    }
}

QVariant BoardModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::DisplayRole)
        return orientation == Qt::Horizontal ? BoardNotation::column(section) : QString::number(rowCount() - section);
    if (role == VerdictsRole && orientation == Qt::Horizontal)
        return QVariant::fromValue(verdictsIn(section));
    if (role != Qt::ToolTipRole || orientation != Qt::Horizontal)
        return {};
    QStringList sentences;
    for (const JudgedMove& judged : verdictsIn(section)) {
        if (judged.verdict)
            sentences.append(describe(judged.move) + ". " + judged.verdict->explanation());
    }
    return sentences.join('\n');
}

std::optional<int> BoardModel::handColumn() const {
    return m_state.hasDiscInHand() && !m_state.isOver() ? std::optional<int>(m_state.handColumn) : std::nullopt;
}

std::optional<MoveVerdict> BoardModel::verdict(BoardMove move) const {
    const auto found = std::ranges::find(m_verdicts, move, &JudgedMove::move);
    return found != m_verdicts.end() ? found->verdict : std::nullopt;
}

BoardMove BoardModel::plainMove(int column) const {
    if (m_legalMoves.empty() || m_legalMoves.offers(BoardMove::Kind::Drop))
        return BoardMove::drop(column);
    return m_legalMoves.offers(BoardMove::Kind::Pop) ? BoardMove::pop(column) : m_legalMoves[0];
}

QString BoardModel::describe(BoardMove move) {
    switch (move.kind) {
    case BoardMove::Kind::Drop: return tr("Drop in column %1").arg(BoardNotation::column(move.column));
    case BoardMove::Kind::Pop: return tr("Pop column %1").arg(BoardNotation::column(move.column));
    case BoardMove::Kind::TurnLeft: return tr("Turn left");
    case BoardMove::Kind::TurnRight: return tr("Turn right");
    case BoardMove::Kind::ClaimDraw: return tr("Claim a draw");
    case BoardMove::Kind::Pass: return tr("Pass");
    }
    return {};
}

bool BoardModel::isWinning(BoardCell cell) const {
    return std::ranges::any_of(m_winningLines, [cell](const DiscLine& line) { return line.contains(cell); });
}

QList<CellMark> BoardModel::marksAt(BoardCell cell) const {
    QList<CellMark> marks;
    for (const CellMark& mark : m_sketch.marks) {
        if (mark.cell == cell && !marks.contains(mark))
            marks.append(mark);
    }
    return marks;
}

QList<JudgedMove> BoardModel::verdictsIn(int column) const {
    QList<JudgedMove> found;
    for (const BoardMove move : {BoardMove::drop(column), BoardMove::pop(column)}) {
        if (const auto judged = std::ranges::find(m_verdicts, move, &JudgedMove::move); judged != m_verdicts.end())
            found.append(*judged);
    }
    return found;
}

QString BoardModel::spokenText(BoardCell cell) const {
    QString form = tr("Column %1, row %2: empty");
    if (const std::optional<Side> side = m_state.board.at(cell)) {
        const bool isRed = colourOf(*side) == DiscColour::Red;
        if (isWinning(cell))
            form = isRed ? tr("Column %1, row %2: red, in the winning line")
                         : tr("Column %1, row %2: yellow, in the winning line");
        else
            form = isRed ? tr("Column %1, row %2: red") : tr("Column %1, row %2: yellow");
    }
    QStringList parts{form.arg(BoardNotation::column(cell.column), QLocale().toString(cell.row + 1))};
    for (const CellMark& mark : marksAt(cell))
        parts.append(spokenMark(mark));
    return parts.join(", ");
}

QString BoardModel::spokenMark(const CellMark& mark) const {
    const bool isRed = colourOf(mark.side) == DiscColour::Red;
    switch (mark.kind) {
    case CellMark::Kind::Suggested: return tr("a good move");
    case CellMark::Kind::Faulted: return tr("the mistake");
    case CellMark::Kind::Threat: return isRed ? tr("red would win here") : tr("yellow would win here");
    case CellMark::Kind::Planned: return isRed ? tr("red plays here next") : tr("yellow plays here next");
    case CellMark::Kind::Region: return tr("worth a look");
    }
    return {};
}

} // namespace parlor

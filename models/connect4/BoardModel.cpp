#include "models/connect4/BoardModel.h"

#include "models/connect4/BoardNotation.h"

namespace parlor {

BoardModel::BoardModel(const Connect4Game& game, const GameAnalysis& analysis, QObject* parent)
    : QAbstractTableModel(parent), m_game(game), m_analysis(analysis) {
    takePosition();
    connect(&game, &Connect4Game::positionChanged, this, &BoardModel::follow);
    connect(&analysis, &GameAnalysis::verdictsChanged, this,
            [this] { emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1); });
}

int BoardModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_board.rows();
}

int BoardModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_board.columns();
}

QVariant BoardModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const BoardCell cell = cellOf(index);
    const std::optional<Side> side = m_board.at(cell);
    switch (role) {
    case DiscRole: return side ? QVariant(parlor::indexOf(m_game.colourOf(*side))) : QVariant();
    case WinningRole: return isWinning(cell);
    case Qt::AccessibleTextRole: return spokenText(cell);
    case Qt::AccessibleDescriptionRole: return headerData(cell.column, Qt::Horizontal, Qt::ToolTipRole);
    default: return {};
    }
}

QVariant BoardModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::DisplayRole)
        return orientation == Qt::Horizontal ? BoardNotation::column(section) : QString::number(rowCount() - section);
    if (role != Qt::ToolTipRole || orientation != Qt::Horizontal)
        return {};
    QStringList verdicts;
    for (const BoardMove move : movesIn(section)) {
        if (const std::optional<MoveVerdict> verdict = m_analysis.verdict(move))
            verdicts.append(describe(move) + ". " + verdict->explanation());
    }
    return verdicts.join('\n');
}

std::optional<BoardCell> BoardModel::newestDisc() const {
    if (m_game.ply() == 0)
        return std::nullopt;
    const BoardMove last = m_game.line().moves()[m_game.ply() - 1];
    if (last.kind != BoardMove::Kind::Drop)
        return std::nullopt;
    return BoardCell{last.column, m_board.height(last.column) - 1};
}

BoardMoves BoardModel::movesIn(int column) const {
    BoardMoves moves;
    for (const BoardMove move : {BoardMove::drop(column), BoardMove::pop(column)}) {
        if (m_legalMoves.contains(move))
            moves.add(move);
    }
    return moves;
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

void BoardModel::follow(const MoveEffects& effects) {
    if (m_game.state().board.size() == m_board.size()) {
        takePosition();
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    } else {
        beginResetModel();
        takePosition();
        endResetModel();
    }
    emit moved(effects);
}

void BoardModel::takePosition() {
    m_board = m_game.state().board;
    m_legalMoves = m_game.rules().legalMoves(m_game.state());
    m_winningLines = m_game.rules().winningLines(m_game.state());
}

bool BoardModel::isWinning(BoardCell cell) const {
    return std::ranges::any_of(m_winningLines, [cell](const DiscLine& line) { return line.contains(cell); });
}

QString BoardModel::spokenText(BoardCell cell) const {
    QString form = tr("Column %1, row %2: empty");
    if (const std::optional<Side> side = m_board.at(cell)) {
        const bool isRed = m_game.colourOf(*side) == DiscColour::Red;
        if (isWinning(cell))
            form = isRed ? tr("Column %1, row %2: red, in the winning line")
                         : tr("Column %1, row %2: yellow, in the winning line");
        else
            form = isRed ? tr("Column %1, row %2: red") : tr("Column %1, row %2: yellow");
    }
    return form.arg(BoardNotation::column(cell.column), QLocale().toString(cell.row + 1));
}

} // namespace parlor

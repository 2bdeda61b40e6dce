#pragma once

#include "models/connect4/Player.h"
#include "models/connect4/search/MoveVerdict.h"
#include "models/connect4/tables/BoardSketch.h"

#include <QAbstractTableModel>

namespace parlor {

/// What a person can do at a board just now.
enum class BoardTurn {
    Move,  ///< make a move
    Wait,  ///< choose a column, while the reply is on its way
    Watch, ///< nothing
};

/// A move on offer that gets a verdict, with that verdict once it is known.
struct JudgedMove {
    BoardMove move;
    std::optional<MoveVerdict> verdict;

    bool operator==(const JudgedMove&) const = default;
};

/// A position of any variant, as a table whose first row is the top of the board. It holds all that a view paints, and
/// does not know whether that comes from a game, a review or a puzzle.
class BoardModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Role {
        DiscRole = Qt::UserRole, ///< the DiscColour as an int; invalid for an empty cell
        WinningRole,             ///< whether the cell is part of a winning line
        NewestRole,              ///< whether the last move dropped this disc
        MarksRole,               ///< a QList<CellMark>
        VerdictsRole,            ///< of a column's header: a QList<JudgedMove>, a drop before a pop
    };

    /// Begins with the empty classic board.
    explicit BoardModel(QObject* parent = nullptr);

    /// Shows the position after `ply` of the line's moves; `effects` are those of the move that has just led there.
    void showPosition(const MoveHistory& line, int ply, DiscColour firstColour, const MoveEffects& effects = {});
    void setTurn(BoardTurn turn);
    void setSketch(const BoardSketch& sketch);
    void setVerdicts(const QList<JudgedMove>& verdicts);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    /// A column's tooltip gives its verdicts.
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    /// The board's cell for an index, and the other way round.
    BoardCell cellOf(const QModelIndex& index) const { return {index.column(), rowCount() - 1 - index.row()}; }
    QModelIndex indexOf(BoardCell cell) const { return index(rowCount() - 1 - cell.row, cell.column); }

    // What belongs to no single cell.
    BoardTurn turn() const { return m_turn; }
    DiscColour colourOf(Side side) const { return side == Side::First ? m_firstColour : otherColour(m_firstColour); }
    DiscColour moverColour() const { return colourOf(m_state.mover); }
    /// The column that the disc in the mover's hand came from.
    std::optional<int> handColumn() const;
    const std::vector<DiscLine>& winningLines() const { return m_winningLines; }
    const std::vector<SketchedLine>& sketchedLines() const { return m_sketch.lines; }
    bool hasMoveKind(BoardMove::Kind kind) const { return m_rules->hasMoveKind(kind); }
    /// Whether the moves on offer only prepare the board.
    bool isSettingUp() const { return m_rules->isSettingUp(m_state); }
    /// Whether a person may make this move now.
    bool offers(BoardMove move) const { return m_turn == BoardTurn::Move && m_legalMoves.contains(move); }
    /// What choosing the column means now: a drop, or a pop where there is nothing to drop, or the only move there is.
    BoardMove plainMove(int column) const;
    std::optional<MoveVerdict> verdict(BoardMove move) const;

    /// The move in words, such as "Pop column 4".
    static QString describe(BoardMove move);

signals:
    /// Comes after the table has changed; the effects are empty after a jump.
    void moved(const parlor::MoveEffects& effects);
    void turnChanged();

protected:
    void showState(const BoardRules& rules, const BoardState& state, DiscColour firstColour,
                   std::optional<BoardCell> newest, const MoveEffects& effects);

private:
    bool isWinning(BoardCell cell) const;
    QList<CellMark> marksAt(BoardCell cell) const;
    QList<JudgedMove> verdictsIn(int column) const;
    QString spokenText(BoardCell cell) const;
    QString spokenMark(const CellMark& mark) const;

    const BoardRules* m_rules;
    BoardState m_state;
    DiscColour m_firstColour = DiscColour::Red;
    std::optional<BoardCell> m_newest;
    BoardMoves m_legalMoves;
    std::vector<DiscLine> m_winningLines;
    BoardTurn m_turn = BoardTurn::Watch;
    BoardSketch m_sketch;
    QList<JudgedMove> m_verdicts;
};

} // namespace parlor

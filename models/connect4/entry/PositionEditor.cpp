#include "models/connect4/entry/PositionEditor.h"

#include "models/connect4/BoardNotation.h"
#include "models/connect4/coach/CoachWords.h"
#include "models/connect4/rules/Variants.h"

namespace parlor {

namespace {

GameBoard withSidesSwapped(const GameBoard& board) {
    GameBoard swapped(board.size());
    for (int column = 0; column < board.columns(); ++column) {
        for (int row = 0; row < board.height(column); ++row)
            swapped.drop(column, opponentOf(*board.at({column, row})));
    }
    return swapped;
}

} // namespace

PositionEditor::PositionEditor(const MoveHistory& game, DiscColour starter, QObject* parent)
    : BoardModel(parent), m_start(game.rules(), game.size()), m_starter(starter) {
    const BoardState& from = game.state().board.size() == game.size() ? game.state() : m_start.state();
    m_shown = {.board = from.board, .mover = from.mover};
    setTurn(BoardTurn::Move);
    search();
}

void PositionEditor::takeInHand(DiscColour colour) {
    if (colour != moverColour()) {
        m_shown.passTurn();
        search();
    }
}

void PositionEditor::drop(int column) {
    if (const Status allowed = classicRules().checkMove(m_shown, BoardMove::drop(column)); !allowed) {
        emit refused(allowed.error());
        return;
    }
    const int row = m_shown.board.drop(column, m_shown.mover);
    const DiscMovement fall{m_shown.mover, {column, m_shown.board.rows()}, {column, row}};
    m_shown.passTurn();
    search({.movements = {fall}});
}

void PositionEditor::removeTop(int column) {
    const BoardCell top{column, m_shown.board.height(column) - 1};
    if (!mayChange(top))
        return;
    m_shown.mover = *m_shown.board.at(top);
    m_shown.board.put(top, std::nullopt);
    search();
}

void PositionEditor::flip(BoardCell cell) {
    if (!mayChange(cell))
        return;
    m_shown.board.put(cell, opponentOf(*m_shown.board.at(cell)));
    search();
}

void PositionEditor::clear() {
    m_shown = m_start.state();
    search();
}

bool PositionEditor::mayChange(BoardCell cell) {
    if (cell.row < 0 || !m_shown.board.at(cell))
        return false;
    const bool isGiven = m_start.state().board.at(cell).has_value();
    if (isGiven)
        emit refused(tr("This disc is there from the start."));
    return !isGiven;
}

void PositionEditor::search(const MoveEffects& effects) {
    // By the classic rules, so that the board offers nothing but drops.
    showState(classicRules(), m_shown, m_starter, std::nullopt, effects);
    m_reached.reset();
    m_job.start(
        [start = m_start, board = m_shown.board, starters = possibleStarters()](JobControl& control) {
            std::optional<Attempt> best;
            for (const Side side : starters) {
                const GameBoard target = side == Side::First ? board : withSidesSwapped(board);
                const Attempt attempt{DiscOrder::find(start, target, control.stop), side};
                if (attempt.order.finding == DiscOrder::Finding::Found)
                    return attempt;
                if (!best || attempt.order.finding > best->order.finding)
                    best = attempt;
            }
            return *best;
        },
        [this](const Attempt& attempt) { conclude(attempt); });
    emit verdictChanged();
}

std::vector<Side> PositionEditor::possibleStarters() const {
    // Discs that are there from the start show who began.
    if (!m_start.state().board.isEmpty())
        return {Side::First};
    return {m_shown.mover, opponentOf(m_shown.mover)};
}

void PositionEditor::conclude(const Attempt& attempt) {
    if (attempt.order.finding == DiscOrder::Finding::Found) {
        m_reached = Reached{m_start, colourOf(attempt.starter)};
        for (const int column : attempt.order.columns)
            m_reached->line.playLegal(BoardMove::drop(column));
    }
    BoardSketch sketch;
    for (const BoardCell cell : attempt.order.cells)
        sketch.marks.push_back({cell, CellMark::Kind::Region});
    setSketch(sketch);
    m_verdict = m_reached ? whoMoves(attempt.starter) : whyNot(attempt);
    emit verdictChanged();
}

QString PositionEditor::whoMoves(Side starter) const {
    const BoardState& end = m_reached->line.state();
    if (end.isOver())
        return tr("A game can end like this.");
    const Side mover = end.mover == Side::First ? starter : opponentOf(starter);
    return (mover == m_shown.mover ? tr("A game can reach this position. %1 is to move.")
                                   : tr("A game can reach this position, but only if %1 is to move."))
        .arg(nameOf(mover));
}

QString PositionEditor::whyNot(const Attempt& attempt) const {
    const GameBoard& board = m_shown.board;
    const auto place = [&](std::size_t index) {
        const BoardCell cell = attempt.order.cells.at(index);
        return tr("column %1, row %2").arg(BoardNotation::column(cell.column), QLocale().toString(cell.row + 1));
    };
    const auto owner = [&] { return *board.at(attempt.order.cells.front()); };
    switch (attempt.order.finding) {
    case DiscOrder::Finding::WrongCounts:
        return tr("The players take turns, so the one who began has as many discs as the other, or one more. "
                  "%1 has %2, and %3 has %4.")
            .arg(nameOf(Side::First), QLocale().toString(board.discCount(Side::First)), nameOf(Side::Second),
                 QLocale().toString(board.discCount(Side::Second)));
    case DiscOrder::Finding::TwoWinners:
        return tr("Both sides have a line, through %1 and through %2. The game would have ended with the first.")
            .arg(place(0), place(1));
    case DiscOrder::Finding::PlayedOn:
        return tr("The line through %1 would have ended the game before the last disc fell.").arg(place(0));
    case DiscOrder::Finding::NoAlternation:
        return tr("These discs cannot be dropped in turn. At best, %1 has no disc for move %2, because those that "
                  "could come next are the other side's, as in %3.")
            .arg(nameOf(opponentOf(owner())), QLocale().toString(attempt.order.columns.size() / 2 + 1), place(0));
    default: return tr("No order of moves was found, but there are too many to try them all.");
    }
}

QString PositionEditor::nameOf(Side side) const {
    return CoachWords(m_starter).nameOf(side);
}

} // namespace parlor

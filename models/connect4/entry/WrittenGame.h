#pragma once

#include "models/connect4/MoveHistory.h"

namespace parlor {

/// A game as people and other programs write it: in the plain notation, with blanks or commas, in a link, by letters or
/// cells, with move numbers, and with a remark after it.
struct WrittenGame {
    WrittenGame(Result<MoveHistory> found, QString echo = {}) : game(std::move(found)), moves(std::move(echo)) {}

    /// `start` is the game with no moves, of the variant and size to read in.
    static WrittenGame read(const QString& text, const MoveHistory& start, bool countsFromZero = false);
    /// Pascal Pons's solver site knows the classic game on 7x6.
    static bool suitsSolverSite(const MoveHistory& game);
    /// A link that opens the game there.
    static QString solverLink(const MoveHistory& game);

    Result<MoveHistory> game;
    QString moves;        ///< as typed if that was the plain notation, and else in it
    QString unread;       ///< the beginning of a remark that could be further moves
    bool hasZero = false; ///< the game was refused, and may count its columns from 0
};

} // namespace parlor

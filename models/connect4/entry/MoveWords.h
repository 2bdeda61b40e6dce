#pragma once

#include "models/connect4/MoveHistory.h"

namespace parlor {

/// How a text names its columns.
enum class ColumnNames {
    Plain,    ///< 1 to 9, then a to k
    FromZero, ///< 0 to 9, then a to j
    Letters,  ///< from a; a row may follow, as in d1
};

/// One move as it was written.
struct MoveWord {
    QString text;
    std::optional<BoardMove> move; ///< nothing if the text is no move
    std::optional<int> row;        ///< as written
};

/// Cuts moves that are run together apart, and plays them.
class MoveWords {
    Q_DECLARE_TR_FUNCTIONS(MoveWords)

public:
    /// Ends after the first word that is no move, or that is one too many for a game.
    static QList<MoveWord> in(QStringView text, ColumnNames names);
    /// A failure names the first bad move, and says what is wrong with it.
    static Result<MoveHistory> play(const QList<MoveWord>& words, MoveHistory game);
};

} // namespace parlor

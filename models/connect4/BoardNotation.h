#pragma once

#include "models/connect4/MoveHistory.h"

namespace parlor {

/// Games, moves and board sizes as text. The forms are those of the console, the clipboard and the records, and never
/// change with the language.
class BoardNotation {
    Q_DECLARE_TR_FUNCTIONS(BoardNotation)

public:
    static constexpr int maxMoves = 10'000;
    static constexpr QStringView noMoves = u"start";

    /// 1 to 9, then a to k.
    static QString column(int index);
    /// The column that a digit or a letter of either case stands for.
    static std::optional<int> parseColumn(QChar letter);

    static QString move(BoardMove move);
    /// The move that l, r, = or - stands for.
    static std::optional<BoardMove> parseMoveWithoutColumn(QChar letter);

    /// The moves run together, or "start".
    static QString game(const MoveHistory& history);
    /// Reads what game() wrote; WrittenGame reads what people write. A failure names the first bad move.
    static Result<MoveHistory> parseGame(QStringView text, const BoardRules& rules, BoardSize size);

    /// Such as "7x6".
    static QString size(BoardSize size);
    /// A size that `rules` forbid is refused with those that they allow.
    static Result<BoardSize> parseSize(const QString& text, const BoardRules& rules);

    /// Such as "classic 7x6".
    static QString variant(const BoardRules& rules, BoardSize size);
    /// The game with no moves of the variant and size that variant() wrote.
    static Result<MoveHistory> parseVariant(const QString& text);
};

} // namespace parlor

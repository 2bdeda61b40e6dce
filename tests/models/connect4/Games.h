#pragma once

#include "models/connect4/BoardNotation.h"
#include "models/connect4/rules/Variants.h"
#include "tests/support/TestSupport.h"

/// Games for the tests to start from.
namespace parlor::games {

/// `variant` is such as "popout 7x6".
inline Result<MoveHistory> parse(const QString& moves, const QString& variant = "classic 7x6") {
    const MoveHistory empty = *BoardNotation::parseVariant(variant);
    return BoardNotation::parseGame(moves, empty.rules(), empty.size());
}

inline MoveHistory after(const QString& moves, const QString& variant = "classic 7x6") {
    return *parse(moves, variant);
}

inline MoveHistory randomGame(const QString& variant, Random& random) {
    MoveHistory game = after("start", variant);
    while (!game.state().isOver())
        game.playLegal(random.pick(game.legalMoves()));
    return game;
}

inline QString resultWord(const MoveHistory& game) {
    return QStringList{"unfinished", "first", "second", "draw"}.at(static_cast<int>(game.state().result));
}

/// Rows with a "variant" column: each variant on its usual, its least and an uneven size.
inline void addVariantRows() {
    QTest::addColumn<QString>("variant");
    QStringList variants;
    for (const BoardRules* rules : allVariants()) {
        for (const BoardSize size : {rules->traits().usualSize, rules->traits().leastSize, BoardSize{11, 7}}) {
            if (rules->checkSize(size))
                variants.append(BoardNotation::variant(*rules, size));
        }
    }
    variants.removeDuplicates();
    for (const QString& variant : std::as_const(variants))
        QTest::newRow(qPrintable(variant)) << variant;
}

/// Pop 10's board filled row by row from the left, like a chessboard.
inline QString chequeredFill() {
    return QString("1234567").repeated(6);
}

} // namespace parlor::games

#include "models/connect4/entry/MoveWords.h"

#include "models/connect4/BoardNotation.h"

namespace parlor {

namespace {

std::optional<int> columnNamed(QChar letter, ColumnNames names) {
    const std::optional<int> plain = BoardNotation::parseColumn(letter);
    if (names == ColumnNames::FromZero)
        return letter == u'0' ? std::optional(0) : plain ? std::optional(*plain + 1) : std::nullopt;
    if (names == ColumnNames::Plain)
        return plain;
    const int place = QChar::toLower(letter.unicode()) - u'a';
    return letter.unicode() < 128 && place >= 0 && place < BoardSize::most ? std::optional(place) : std::nullopt;
}

MoveWord frontWord(QStringView text, ColumnNames names) {
    const std::optional<int> column = columnNamed(text.front(), names);
    if (column && names == ColumnNames::Letters) {
        qsizetype end = 1;
        while (end < std::min<qsizetype>(text.size(), 3) && text[end] >= u'0' && text[end] <= u'9')
            ++end;
        if (end > 1)
            return {text.first(end).toString(), BoardMove::drop(*column), text.first(end).sliced(1).toInt()};
    }
    const bool isPop = text.front().toLower() == u'p';
    const QString word = text.left(isPop || text.front().isHighSurrogate() ? 2 : 1).toString();
    if (isPop) {
        const std::optional<int> popped = word.size() == 2 ? columnNamed(word.back(), names) : std::nullopt;
        return {word, popped ? std::optional(BoardMove::pop(*popped)) : std::nullopt, {}};
    }
    const std::optional<BoardMove> other = BoardNotation::parseMoveWithoutColumn(text.front());
    return {word, column && !other ? BoardMove::drop(*column) : other, {}};
}

} // namespace

QList<MoveWord> MoveWords::in(QStringView text, ColumnNames names) {
    QList<MoveWord> words;
    while (!text.isEmpty() && words.size() <= BoardNotation::maxMoves && (words.isEmpty() || words.back().move)) {
        words.append(frontWord(text, names));
        text = text.sliced(words.back().text.size());
    }
    return words;
}

Result<MoveHistory> MoveWords::play(const QList<MoveWord>& words, MoveHistory game) {
    if (words.isEmpty())
        return Failure{tr("There are no moves. A game looks like 4453.")};
    // The first disc lands on the floor, so its row tells which way the rows are counted.
    const bool countsFromTop = words.front().row == game.size().rows;
    for (const MoveWord& word : words) {
        if (game.length() == BoardNotation::maxMoves)
            return Failure{tr("A game can have at most %1 moves.").arg(BoardNotation::maxMoves)};
        Status allowed =
            word.move ? game.rules().checkMove(game.state(), *word.move) : Failure{tr("This is not a move.")};
        if (allowed && word.row) {
            const int height = game.state().board.height(word.move->column);
            const int row = countsFromTop ? game.state().board.rows() - height : height + 1;
            if (row != word.row)
                allowed = Failure{tr("A disc in this column lands in row %1.").arg(row)};
        }
        if (!allowed)
            return Failure{
                tr("Move %1, \"%2\": %3").arg(QString::number(game.length() + 1), word.text, allowed.error())};
        game.playLegal(*word.move);
    }
    return game;
}

} // namespace parlor

#include "models/connect4/BoardNotation.h"

#include "models/connect4/entry/MoveWords.h"
#include "models/connect4/rules/Variants.h"

#include <QRegularExpression>

namespace parlor {

namespace {

constexpr QStringView columnLetters = u"123456789abcdefghijk";
/// In the order of BoardMove::Kind; a drop has none.
constexpr QStringView kindLetters = u" plr=-";
static_assert(kindLetters.size() == BoardMove::kindCount);

qsizetype placeIn(QStringView letters, QChar letter) {
    // Unicode's case rules would also take the Kelvin sign for a k.
    return letter.unicode() < 128 ? letters.indexOf(letter.toLower()) : -1;
}

} // namespace

QString BoardNotation::column(int index) {
    return index >= 0 && index < columnLetters.size() ? QString(columnLetters[index]) : QString::number(index + 1);
}

std::optional<int> BoardNotation::parseColumn(QChar letter) {
    const qsizetype place = placeIn(columnLetters, letter);
    return place >= 0 ? std::optional(static_cast<int>(place)) : std::nullopt;
}

QString BoardNotation::move(BoardMove move) {
    const QString kind = kindLetters.sliced(static_cast<int>(move.kind), 1).trimmed().toString();
    return move.hasColumn() ? kind + column(move.column) : kind;
}

std::optional<BoardMove> BoardNotation::parseMoveWithoutColumn(QChar letter) {
    const qsizetype place = placeIn(kindLetters, letter);
    if (place < 0)
        return std::nullopt;
    const BoardMove found{static_cast<BoardMove::Kind>(place)};
    return found.hasColumn() ? std::nullopt : std::optional(found);
}

QString BoardNotation::game(const MoveHistory& history) {
    QString text;
    for (const BoardMove played : history.moves())
        text += move(played);
    return text.isEmpty() ? noMoves.toString() : text;
}

Result<MoveHistory> BoardNotation::parseGame(QStringView text, const BoardRules& rules, BoardSize size) {
    MoveHistory history(rules, size);
    if (text.compare(noMoves, Qt::CaseInsensitive) == 0)
        return history;
    return MoveWords::play(MoveWords::in(text, ColumnNames::Plain), std::move(history));
}

QString BoardNotation::size(BoardSize size) {
    return QString::number(size.columns) + 'x' + QString::number(size.rows);
}

Result<BoardSize> BoardNotation::parseSize(const QString& text, const BoardRules& rules) {
    static const QRegularExpression form("^([0-9]+) *[xX×] *([0-9]+)$");
    const QRegularExpressionMatch match = form.match(text.trimmed());
    if (!match.hasMatch())
        return Failure{tr("A size is columns by rows, such as 7x6, not \"%1\".").arg(text)};
    const BoardSize found{match.captured(1).toInt(), match.captured(2).toInt()};
    if (const Status allowed = rules.checkSize(found); !allowed)
        return allowed.failure();
    return found;
}

QString BoardNotation::variant(const BoardRules& rules, BoardSize size) {
    return rules.key() + ' ' + BoardNotation::size(size);
}

Result<MoveHistory> BoardNotation::parseVariant(const QString& text) {
    const BoardRules* rules = variantWithKey(text.section(' ', 0, 0));
    if (!rules)
        return Failure{tr("This version of Parlor does not know the variant \"%1\".").arg(text)};
    const Result<BoardSize> found = parseSize(text.section(' ', 1), *rules);
    if (!found)
        return found.failure();
    return MoveHistory(*rules, *found);
}

} // namespace parlor

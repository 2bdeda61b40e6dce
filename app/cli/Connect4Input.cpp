#include "app/cli/Connect4Input.h"

#include "models/connect4/entry/WrittenGame.h"

namespace parlor {

namespace {

WrittenGame readGame(const Arguments& arguments, Console& console, const QString& text, const QString& place,
                     const MoveHistory& start) {
    WrittenGame written = WrittenGame::read(text, start, arguments.isSet("from-zero"));
    if (written.hasZero)
        written.game = Failure{written.game.error() + " If the game counts its columns from 0, add --from-zero."};
    if (!written.unread.isEmpty())
        console.note(QStringLiteral("%1: \"%2\" was taken for a remark. If it holds moves, run them all together.")
                         .arg(place, written.unread));
    return written;
}

} // namespace

QCommandLineOption fromZeroOption() {
    return {"from-zero", "The games that are read count their columns from 0. What is printed counts from 1."};
}

void answerEachGame(const Arguments& arguments, Console& console, const MoveHistory& start,
                    const std::function<Result<QString>(const MoveHistory&)>& answer) {
    console.answerLines(arguments.operand(0), [&](const TextLine& line) -> Result<QString> {
        const QString place = QStringLiteral("Line %1").arg(line.number);
        const WrittenGame written = readGame(arguments, console, line.text, place, start);
        const Result<QString> reply = written.game ? answer(*written.game) : written.game.failure();
        return reply ? (written.moves + ' ' + *reply).trimmed() : reply;
    });
}

Result<MoveHistory> gameToGoOnFrom(const Arguments& arguments, Console& console, const MoveHistory& start) {
    return readGame(arguments, console, arguments.text("from"), "--from", start).game;
}

} // namespace parlor

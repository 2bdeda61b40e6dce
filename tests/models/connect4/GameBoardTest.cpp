#include "tests/models/connect4/Games.h"

namespace parlor {

class GameBoardTest : public QObject {
    Q_OBJECT

    /// Walks from every cell in every direction.
    static std::vector<DiscLine> plainLines(const GameBoard& board, Side side, int length) {
        std::vector<DiscLine> lines;
        for (int cell = 0; cell < board.size().cells(); ++cell) {
            for (const BoardCell way : {BoardCell{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
                const auto at = [&](int step) {
                    return BoardCell{cell / board.rows() + step * way.column, cell % board.rows() + step * way.row};
                };
                const BoardCell last = at(length - 1);
                bool isLine = last.column < board.columns() && last.row >= 0 && last.row < board.rows();
                for (int step = 0; isLine && step < length; ++step)
                    isLine = board.at(at(step)) == side;
                if (isLine)
                    lines.push_back({at(0), last});
            }
        }
        return lines;
    }

    static void compareWithPlainLines(const GameBoard& board, int length) {
        const std::vector<DiscLine> expected = plainLines(board, Side::Second, length);
        QVERIFY(std::ranges::is_permutation(board.lines(Side::Second, length), expected));
        QCOMPARE(board.winner(length, Side::Second) == Side::Second, !expected.empty());
        const GameBoard::Masks inLines = board.discsInLines(Side::Second, length);
        for (int column = 0; column < board.columns(); ++column) {
            std::uint32_t mask = 0;
            for (int row = 0; row < board.rows(); ++row) {
                const auto passesHere = [&](const DiscLine& line) { return line.contains({column, row}); };
                mask |= std::ranges::any_of(expected, passesHere) ? 1U << row : 0;
            }
            QCOMPARE(inLines[column], mask);
            QCOMPARE(board.hasLineTouching(column, Side::Second, length), mask != 0);
        }
    }

private slots:
    void discsStackPopAndClear() {
        GameBoard board({4, 4});
        for (int row = 0; row < 4; ++row)
            QCOMPARE(board.drop(3, row == 1 ? Side::Second : Side::First), row);
        QVERIFY(!board.hasRoom(3));
        QVERIFY(!board.hasRoom(4));
        board.pop(3);
        QCOMPARE(board.height(3), 3);
        QVERIFY(board.at({3, 0}) == Side::Second);
        QVERIFY(!board.isEmpty());
        board.reset();
        QVERIFY(board.isEmpty());
    }

    void linesAgreeWithAPlainWalkOnEverySize() {
        Random random(1);
        for (int columns = BoardSize::least; columns <= BoardSize::most; ++columns) {
            for (int rows = BoardSize::least; rows <= BoardSize::most; ++rows) {
                GameBoard board({columns, rows});
                for (int left = random.below(2 * columns * rows); left > 0; --left) {
                    if (const int column = random.below(columns); board.hasRoom(column))
                        board.drop(column, random.chance(0.45) ? Side::Second : Side::First);
                }
                compareWithPlainLines(board, 4 + random.below(2));
            }
        }
    }
};

PARLOR_TEST(GameBoardTest)

} // namespace parlor

#include "GameBoardTest.moc"

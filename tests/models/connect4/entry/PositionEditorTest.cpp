#include "models/connect4/entry/PositionEditor.h"

#include "tests/models/connect4/Games.h"

#include <QAbstractItemModelTester>

#include <set>

namespace parlor {

class PositionEditorTest : public QObject {
    Q_OBJECT

    static DiscOrder orderFor(const MoveHistory& start, const GameBoard& board) {
        const std::atomic<bool> never = false;
        return DiscOrder::find(start, board, never);
    }

    static bool leadsTo(MoveHistory game, const DiscOrder& order, const GameBoard& board) {
        return std::ranges::all_of(order.columns,
                                   [&](int column) { return bool(game.play(BoardMove::drop(column))); }) &&
               game.state().board == board;
    }

    static std::uint64_t keyOf(const GameBoard& board) { return BoardState{.board = board}.key(); }

    static void collect(MoveHistory& game, std::set<std::uint64_t>& boards) {
        if (!boards.insert(keyOf(game.state().board)).second)
            return;
        for (const BoardMove move : game.legalMoves()) {
            game.playLegal(move);
            collect(game, boards);
            game.undo();
        }
    }

    /// Each word is a column from the floor up, of r and y.
    static QString verdictOn(PositionEditor& editor, const QString& columns) {
        editor.clear();
        int column = 0;
        for (const QChar disc : columns) {
            if (disc == u' ') {
                ++column;
                continue;
            }
            editor.takeInHand(disc == u'r' ? DiscColour::Red : DiscColour::Yellow);
            editor.drop(column);
        }
        return settled(editor);
    }

    static QString settled(const PositionEditor& editor) {
        return QTest::qWaitFor([&] { return !editor.isSearching(); }) ? editor.verdict() : QString();
    }

private slots:
    void anOrderIsFoundExactlyForTheBoardsThatGamesReach() {
        MoveHistory start = games::after("start", "classic 4x4");
        std::set<std::uint64_t> reachable;
        collect(start, reachable);
        Random random(1);
        std::set<DiscOrder::Finding> findings;
        for (int round = 0; round < 20'000; ++round) {
            GameBoard board(start.size());
            for (int column = 0; column < 4; ++column) {
                for (int discs = random.below(5); discs > 0; --discs)
                    board.drop(column, random.below(2) == 0 ? Side::First : Side::Second);
            }
            const DiscOrder order = orderFor(start, board);
            findings.insert(order.finding);
            QCOMPARE(order.finding == DiscOrder::Finding::Found, reachable.contains(keyOf(board)));
            QVERIFY(order.finding != DiscOrder::Finding::Found || leadsTo(start, order, board));
        }
        QCOMPARE(findings.size(), 5U);
    }

    void positionsOfRealGamesAreReachedOnLargeBoardsToo() {
        Random random(2);
        for (const char* variant : {"classic 7x6", "five 9x6", "classic 11x7", "classic 4x20", "classic 20x20"}) {
            for (int round = 0; round < 50; ++round) {
                const MoveHistory game = games::randomGame(variant, random);
                const GameBoard& board = game.stateAt(game.length() - round % 2).board;
                QVERIFY2(leadsTo(game.upTo(0), orderFor(game.upTo(0), board), board),
                         qPrintable(BoardNotation::game(game)));
            }
        }
    }

    void aPositionThatCannotBeNamesItsCause() {
        PositionEditor editor(games::after("start"), DiscColour::Red);
        const QAbstractItemModelTester tester(&editor);
        VERIFY_CONTAINS(verdictOn(editor, "rr r y"), "Red has 3, and Yellow has 1.");
        VERIFY_CONTAINS(verdictOn(editor, "rrrr yyyy"), "Both sides have a line");
        VERIFY_CONTAINS(verdictOn(editor, "rrrry yy"), "The line through column 1, row 4");
        VERIFY_CONTAINS(verdictOn(editor, " rry"), "Yellow has no disc for move 1");
        VERIFY_CONTAINS(editor.verdict(), "column 2, row 2");
        QVERIFY(!editor.reached());
    }

    void theDiscsTellWhoBeganAndTheHandBreaksATie() {
        PositionEditor editor(games::after("start"), DiscColour::Red);
        VERIFY_CONTAINS(verdictOn(editor, "yry"), "Red is to move");
        QCOMPARE(editor.reached()->starter, DiscColour::Yellow);
        VERIFY_CONTAINS(verdictOn(editor, "r y"), "Red is to move");
        editor.takeInHand(DiscColour::Yellow);
        VERIFY_CONTAINS(settled(editor), "Yellow is to move");
        QCOMPARE(BoardNotation::game(editor.reached()->line), "21");
        verdictOn(editor, "ry");
        editor.takeInHand(DiscColour::Yellow);
        VERIFY_CONTAINS(settled(editor), "only if Red is to move");
    }

    void theSideColumnsOfFiveInARowStay() {
        PositionEditor editor(games::after("23", "five 9x6"), DiscColour::Yellow);
        editor.flip({0, 0});
        editor.removeTop(8);
        editor.removeTop(2);
        VERIFY_CONTAINS(settled(editor), "Red is to move");
        QCOMPARE(BoardNotation::game(editor.reached()->line), "2");
    }
};

PARLOR_TEST(PositionEditorTest)

} // namespace parlor

#include "PositionEditorTest.moc"

#include "tests/models/connect4/Games.h"

namespace parlor {

class BoardRulesTest : public QObject {
    Q_OBJECT

    /// The board that a view would end up with, had it only the effects to go by.
    static GameBoard replayed(const GameBoard& before, const MoveEffects& effects) {
        GameBoard board(effects.quarterTurns != 0 ? BoardSize{before.rows(), before.columns()} : before.size());
        std::map<std::pair<int, int>, Side> discs;
        for (int column = 0; column < before.columns(); ++column) {
            for (int row = 0; row < before.height(column); ++row) {
                const std::pair right(row, before.columns() - 1 - column);
                const std::pair left(before.rows() - 1 - row, column);
                const int turns = effects.quarterTurns;
                discs[turns == 0 ? std::pair(column, row) : turns > 0 ? right : left] = *before.at({column, row});
            }
        }
        for (const DiscMovement& movement : effects.movements)
            discs.erase({movement.from.column, movement.from.row});
        for (const DiscMovement& movement : effects.movements)
            discs[{movement.to.column, movement.to.row}] = movement.side;
        for (const auto& [cell, side] : discs) {
            if (cell.second == board.height(cell.first))
                board.drop(cell.first, side);
        }
        return board;
    }

private slots:
    void results_data() {
        QTest::addColumn<QString>("variant");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("result");
        QTest::newRow("the 42nd disc wins")
            << "classic 7x6" << "211131416572345677654327654322345677654321" << "second";
        QTest::newRow("the last column") << "classic 7x6" << "7171717" << "first";
        QTest::newRow("the 20th column") << "classic 20x20" << "K1k1K1k" << "first";
        QTest::newRow("a diagonal of a wide board") << "classic 10x4" << "78899a9aa1a" << "first";
        QTest::newRow("a diagonal of a tall board") << "classic 4x9" << "43322121141" << "first";
        QTest::newRow("a full board") << "classic 4x4" << "1234123421432143" << "draw";
        QTest::newRow("a full board can be popped") << "popout 4x4" << "1234123421432143" << "unfinished";
        QTest::newRow("a claimed draw") << "popout 4x4" << "1234123421432143=" << "draw";
        QTest::newRow("a pop for the opponent") << "popout 7x6" << "11727364p1" << "second";
        QTest::newRow("a pop for both") << "popout 7x6" << "1112233447p1" << "first";
        QTest::newRow("twice is no draw") << "popout 7x6" << "12p1p212p1" << "unfinished";
        QTest::newRow("three times is") << "popout 7x6" << "12p1p212p1p2" << "draw";
        QTest::newRow("lines mean nothing yet") << "pop10 7x6" << games::chequeredFill() << "unfinished";
        QTest::newRow("four are not five") << "five 9x6" << "3344556" << "unfinished";
        QTest::newRow("a side disc counts") << "five 9x6" << "2233445" << "first";
        QTest::newRow("a turn makes a line") << "gravity 7x6" << "11335577r" << "first";
    }

    void results() {
        QFETCH(QString, variant);
        QFETCH(QString, moves);
        QFETCH(QString, result);
        const Result<MoveHistory> game = games::parse(moves, variant);
        QCOMPARE(game.error(), "");
        QCOMPARE(games::resultWord(*game), result);
    }

    void refusals_data() {
        QTest::addColumn<QString>("variant");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("message");
        const QString full = games::chequeredFill();
        QTest::newRow("full") << "classic 7x6" << "1111111" << "Move 7, \"1\": Column 1 is full.";
        QTest::newRow("off the board") << "classic 7x6" << "48" << "Move 2, \"8\": The board has no column 8.";
        QTest::newRow("over") << "classic 7x6" << "12121212" << "Move 8, \"2\": The game is already over.";
        QTest::newRow("no pops") << "classic 7x6" << "12p1" << "Classic has no such move.";
        QTest::newRow("zero") << "classic 7x6" << "40" << "Move 2, \"0\": This is not a move.";
        QTest::newRow("half a pop") << "popout 7x6" << "12p" << "Move 3, \"p\": This is not a move.";
        QTest::newRow("not yours") << "popout 7x6" << "12p2" << "You have no disc at the bottom of column 2.";
        QTest::newRow("early claim") << "popout 7x6" << "=" << "only on a full board";
        QTest::newRow("second row") << "pop10 7x6" << "11" << "Fill the lowest row first.";
        QTest::newRow("early pop") << "pop10 7x6" << "12p1" << "must be filled first";
        QTest::newRow("empty hand") << "pop10 7x6" << full + "p11" << "no disc in hand";
        QTest::newRow("needless pass") << "pop10 7x6" << full + "-" << "You can pass only";
        QTest::newRow("side column") << "five 9x6" << "9" << "Column 9 is full.";
        QTest::newRow("empty turn") << "gravity 7x6" << "r" << "An empty board cannot be turned.";
        QTest::newRow("second turn") << "gravity 7x6" << "1rl" << "twice in a row";
        QTest::newRow("narrower") << "gravity 7x6" << "1r7" << "The board has no column 7.";
    }

    void refusals() {
        QFETCH(QString, variant);
        QFETCH(QString, moves);
        QFETCH(QString, message);
        VERIFY_CONTAINS(games::parse(moves, variant).error(), message);
    }

    void aForbiddenSizeIsRefusedWithTheAllowedOnes() {
        VERIFY_CONTAINS(BoardNotation::parseVariant("five 7x6").error(), "9x6 only");
        VERIFY_CONTAINS(BoardNotation::parseVariant("pop10 20x5").error(), "from 7x6 to 20x20");
        VERIFY_CONTAINS(BoardNotation::parseVariant("classic 21x4").error(), "from 4x4 to 20x20");
        VERIFY_CONTAINS(BoardNotation::parseVariant("classic 99999999999x4").error(), "from 4x4 to 20x20");
    }

    void aGamePastTheLimitIsRefused() {
        // Discs circle through a wide Pop Out board; no move may end the game.
        Random random(3);
        MoveHistory game = games::after("start", "popout 20x20");
        while (game.length() <= BoardNotation::maxMoves) {
            const BoardMove move = random.pick(game.legalMoves());
            if (move.kind == BoardMove::Kind::Drop && game.state().board.height(move.column) > 1)
                continue;
            game.playLegal(move);
            if (game.state().isOver())
                game = game.upTo(std::max(0, game.length() - 4));
        }
        VERIFY_CONTAINS(games::parse(BoardNotation::game(game), "popout 20x20").error(), "at most 10000 moves");
        game.undo();
        QCOMPARE(games::parse(BoardNotation::game(game), "popout 20x20").error(), "");
    }

    void eachSampleGameIsLegal() {
        for (const BoardRules* rules : allVariants())
            QCOMPARE(BoardNotation::parseGame(QString(rules->traits().sampleGame), *rules, rules->traits().usualSize)
                         .error(),
                     "");
    }

    void sequencesAreCounted() {
        MoveHistory game = games::after("start");
        QCOMPARE(game.countSequences(7), 823'536U);
        if (longChecksWanted())
            QCOMPARE(game.countSequences(10), 268'031'646U);
    }

    void distinctPositionsAreCounted() {
        std::unordered_map<std::uint64_t, BoardState> layer{{0, classicRules().start({})}};
        for (const std::size_t expected : {7U, 49U, 238U, 1120U, 4263U, 16422U, 54859U, 184275U}) {
            for (const auto& known : std::exchange(layer, {})) {
                for (const BoardMove move : classicRules().legalMoves(known.second)) {
                    BoardState next = known.second;
                    classicRules().apply(next, move, nullptr);
                    layer[next.key()] = next;
                }
            }
            QCOMPARE(layer.size(), expected);
        }
    }

    void undoRestoresEveryPosition_data() { games::addVariantRows(); }
    void undoRestoresEveryPosition() {
        QFETCH(QString, variant);
        Random random(1);
        for (int round = 0; round < 20; ++round) {
            MoveHistory game = games::after("start", variant);
            std::vector<BoardState> passed;
            while (!game.state().isOver()) {
                passed.push_back(game.state());
                // Moves that are taken back must leave no trace, not even in the count of repetitions.
                game.countSequences(2);
                game.playLegal(random.pick(game.legalMoves()));
            }
            QVERIFY(games::after(BoardNotation::game(game), variant).state() == game.state());
            for (; !passed.empty(); passed.pop_back()) {
                game.undo();
                QVERIFY(game.state() == passed.back());
            }
            QCOMPARE(game.countSequences(3), games::after("start", variant).countSequences(3));
        }
    }

    void notationRoundTrips_data() { games::addVariantRows(); }
    void notationRoundTrips() {
        QFETCH(QString, variant);
        Random random(2);
        for (int round = 0; round < 40; ++round) {
            const MoveHistory whole = games::randomGame(variant, random);
            const MoveHistory game = whole.upTo(random.below(whole.length() + 1));
            const QString text = BoardNotation::game(game);
            QVERIFY2(games::after(text, variant).moves() == game.moves(), qPrintable(text));
            QVERIFY2(games::after(text.toUpper(), variant).state() == game.state(), qPrintable(text));
        }
    }

    void effectsAccountForEveryDisc_data() { games::addVariantRows(); }
    void effectsAccountForEveryDisc() {
        QFETCH(QString, variant);
        Random random(3);
        for (int round = 0; round < 10; ++round) {
            MoveHistory game = games::after("start", variant);
            while (!game.state().isOver()) {
                const GameBoard before = game.state().board;
                const MoveEffects effects = *game.play(random.pick(game.legalMoves()));
                QVERIFY2(replayed(before, effects) == game.state().board, qPrintable(BoardNotation::game(game)));
            }
        }
    }
};

PARLOR_TEST(BoardRulesTest)

} // namespace parlor

#include "BoardRulesTest.moc"

#include "models/connect4/entry/WrittenGame.h"

#include "tests/models/connect4/Games.h"

namespace parlor {

class WrittenGameTest : public QObject {
    Q_OBJECT

    static WrittenGame read(const QString& text, const QString& variant = "classic 7x6", bool fromZero = false) {
        return WrittenGame::read(text, games::after("start", variant), fromZero);
    }

private slots:
    void everyFormIsTheSameGame_data() {
        QTest::addColumn<QString>("text");
        for (const char* text : {"4455667",
                                 "4 4 5 5 6 6 7",
                                 "44 55 66 7",
                                 "[4, 4, 5, 5, 6, 6, 7]",
                                 "4,4,5,5,6,6,7",
                                 "44, 55, 66, 7 a remark",
                                 "['4', '4', '5', '5', '6', '6', '7'] first",
                                 "[4455667]",
                                 "4\t4\t5\t5\t6\t6\t7",
                                 "4;4;5;5;6;6;7",
                                 "\"4455667\"",
                                 "connect4.gamesolver.org/?pos=4455667",
                                 "See (https://example.org/play?size=7&MOVES=4%2C4%2C5%2C5%2C6%2C6%2C7).",
                                 "example.org/?moves=d1+d2+e1+e2+f1+f2+g1&x=1",
                                 "ddeeffg",
                                 "D d E e F f G",
                                 "dd ee ff g",
                                 "d1 d2 e1 e2 f1 f2 g1",
                                 "d6 d5 e6 e5 f6 f5 g6",
                                 "D1D2E1E2F1F2G1",
                                 "1. d1 d2 2. e1 e2 3. f1 f2 4. g1",
                                 "1.4 4\r\n2.5 5\r\n3.6 6\r\n4.7\r\n",
                                 "1) 44 2) 55 3) 66 4) 7",
                                 "1. 4455667",
                                 "1. D 2. d 3. E 4. e 5. F 6. f 7. G"})
            QTest::newRow(text) << text;
    }

    void everyFormIsTheSameGame() {
        QFETCH(QString, text);
        const WrittenGame written = read(text);
        QCOMPARE(written.game.error(), "");
        QCOMPARE(written.moves, "4455667");
        QCOMPARE(BoardNotation::game(*written.game), "4455667");
        QCOMPARE(written.unread, "");
    }

    void remarks_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<bool>("earnsNotice");
        QTest::newRow("4455 -3") << "4455" << false;
        QTest::newRow("4 1") << "4" << false;
        QTest::newRow("44 0") << "44" << false;
        QTest::newRow("4455 a bad game") << "4455" << false;
        QTest::newRow("4455 3:lost-win") << "4455" << false;
        QTest::newRow("4455 see example.org/?pos=1") << "4455" << false;
        QTest::newRow("START 1") << "START" << false;
        QTest::newRow("4455 1 2 x 4 5 6 7") << "4455" << false;
        QTest::newRow("4 4 2 2 0 2 2 4") << "4" << false;
        QTest::newRow("4 1 2 3 4 5 6 7") << "41234567" << false;
        QTest::newRow("44 55") << "44" << true;
        QTest::newRow("4455 667") << "4455" << true;
        QTest::newRow("4455 6 6 7") << "4455" << true;
        QTest::newRow("4 4 5 5 first") << "4" << true;
        QTest::newRow("d1 d2") << "4" << true;
        QTest::newRow("example.org/?pos=") << "start" << false;
    }

    void remarks() {
        QFETCH(QString, moves);
        QFETCH(bool, earnsNotice);
        const WrittenGame written = read(QTest::currentDataTag());
        QCOMPARE(written.moves, moves);
        QCOMPARE(!written.unread.isEmpty(), earnsNotice);
    }

    void refusals_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("4 4 8") << "Move 3, \"8\": The board has no column 8.";
        QTest::newRow("[4, 4, x, 5]") << "Move 3, \"x\": This is not a move.";
        QTest::newRow("4455,3") << "Move 5, \",\": This is not a move.";
        QTest::newRow("d1 d2 e2") << "Move 3, \"e2\": A disc in this column lands in row 1.";
        QTest::newRow("d6 d2 e6") << "Move 2, \"d2\": A disc in this column lands in row 5.";
        QTest::newRow("1. d1 d2 3. e1") << "Move 3, \"3\": This is not a move.";
        QTest::newRow("44d") << "Move 3, \"d\": The board has no column d.";
        QTest::newRow("[]") << "There are no moves. A game looks like 4453.";
    }

    void refusals() {
        QFETCH(QString, cause);
        const WrittenGame written = read(QTest::currentDataTag());
        QCOMPARE(written.game.error(), cause);
        QVERIFY(!written.hasZero);
    }

    void aZeroIsReadOnlyOnRequest() {
        for (const char* text : {"3306", "3 3 0 6", "[3, 3, 0, 6]", "example.org/?moves=3306"}) {
            QVERIFY2(!read(text).game && read(text).hasZero, text);
            QCOMPARE(read(text, "classic 7x6", true).moves, "4417");
        }
        QCOMPARE(read("01p0", "popout 7x6", true).moves, "12p1");
        QCOMPARE(read("09a", "classic 11x6", true).moves, "1ab");
    }

    void otherVariantsAndWideBoardsKeepTheirLetters() {
        QCOMPARE(read("1 2 P1", "popout 7x6").moves, "12p1");
        QCOMPARE(read("a b pa", "popout 7x6").moves, "12p1");
        QCOMPARE(read("1 r a", "gravity 7x10").moves, "1ra");
        QCOMPARE(read("A1a2", "classic 12x6").moves, "A1a2");
        QCOMPARE(read("a1 a2 l1", "classic 12x6").moves, "11c");
        QCOMPARE(read("a3 a2 b1", "classic 12x6").moves, "a3a2b1");
    }

    void aGameWithBlanksReadsBack_data() { games::addVariantRows(); }
    void aGameWithBlanksReadsBack() {
        QFETCH(QString, variant);
        Random random(1);
        for (int round = 0; round < 10; ++round) {
            const MoveHistory game = games::randomGame(variant, random);
            QStringList moves;
            for (const BoardMove move : game.moves())
                moves.append(BoardNotation::move(move));
            QCOMPARE(read(moves.join(' '), variant).moves, BoardNotation::game(game));
            QCOMPARE(read('[' + moves.join(", ") + ']', variant).moves, BoardNotation::game(game));
        }
    }

    void theSolverLinkReadsBack() {
        for (const char* moves : {"start", "4453"})
            QCOMPARE(read(WrittenGame::solverLink(games::after(moves))).moves, moves);
        QVERIFY(!WrittenGame::suitsSolverSite(games::after("4", "popout 7x6")));
    }
};

PARLOR_TEST(WrittenGameTest)

} // namespace parlor

#include "WrittenGameTest.moc"

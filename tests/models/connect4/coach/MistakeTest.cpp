#include "models/connect4/coach/CoachWords.h"
#include "models/connect4/engine/Solver.h"
#include "tests/models/connect4/Games.h"
#include "tests/models/connect4/coach/PlainSearch.h"
#include "tests/models/connect4/engine/PlainMinimax.h"

namespace parlor {

class MistakeTest : public QObject {
    Q_OBJECT

    /// The rules for a mistake, word for word, over plain minimax.
    static QString plainKey(PlainMinimax& plain, const MoveHistory& game, int column) {
        const int empty = game.size().cells() - game.length();
        const int winIn1 = (empty + 1) / 2;
        const int lossIn1 = -(empty / 2);
        const int played = *plain.columnScore(column);
        const int best = plain.score();
        if (best == winIn1 && played != best)
            return "missed-win";
        if (played < 0 && played == lossIn1 && best > played) {
            for (int other = 0; other < game.size().columns; ++other) {
                GameBoard board = game.state().board;
                if (other == column || !board.hasRoom(other))
                    continue;
                board.drop(other, opponentOf(game.state().mover));
                if (board.winner())
                    return "missed-block";
            }
            return "under-threat";
        }
        if (played < 0 && played == lossIn1 + 1 && best > played)
            return "allowed-fork";
        if (best > 0 && best == winIn1 - 1 && played < best)
            return "missed-fork";
        if (best >= 0 && played < std::min(best, 1))
            return best > 0 ? "lost-win" : "lost-draw";
        return best < 0 && best - played >= 4 ? "gave-way" : "";
    }

    /// Of the game's last move.
    std::optional<Mistake> lastMistake(const QString& moves, const QString& variant = "classic 7x6") {
        MoveHistory game = games::after(moves, variant);
        const BoardMove played = game.moves().back();
        game.undo();
        return Mistake::find(game.rules(), game.state(), m_advisor.review(game, played, m_never));
    }

    static QString cellsOf(const BoardSketch& sketch, CellMark::Kind kind) {
        QStringList cells;
        for (const CellMark& mark : sketch.marks) {
            if (mark.kind == kind)
                cells.append(QString("%1/%2").arg(mark.cell.column + 1).arg(mark.cell.row + 1));
        }
        return cells.join(' ');
    }

    const std::atomic<bool> m_never = false;
    const CoachWords m_words{DiscColour::Red};
    MoveAdvisor m_advisor;

private slots:
    void eachReasonAgreesWithAPlainSearch() {
        Random random(1);
        QMap<QString, int> seen;
        for (int round = 0; round < (longChecksWanted() ? 1500 : 150); ++round) {
            const BoardSize size = round % 2 == 0 ? BoardSize{7, 6} : BoardSize{5, 4};
            PlainMinimax plain = PlainMinimax::quietGame(size.columns, size.rows, 12, random);
            MoveHistory game = games::after(plain.moves().c_str(), BoardNotation::variant(classicRules(), size));
            while (!game.state().isOver()) {
                for (const BoardMove move : game.legalMoves()) {
                    const auto kind = mistakeKindOf(game.rules(), game.state(), m_advisor.review(game, move, m_never));
                    const QString expected = plainKey(plain, game, move.column);
                    QVERIFY2((kind ? mistakeKey(*kind) : "") == expected,
                             qPrintable(BoardNotation::game(game) + BoardNotation::move(move) + ' ' + expected));
                    ++seen[expected];
                }
                const BoardMove next = random.pick(game.legalMoves());
                game.playLegal(next);
                plain.play(next.column);
            }
        }
        for (int kind = 0; kind < static_cast<int>(MistakeKind::GaveWay); ++kind)
            QVERIFY(seen.contains(mistakeKey(static_cast<MistakeKind>(kind))));
    }

    /// An endgame is too short for it.
    void givingWayAgreesWithAPlainSearch() {
        Random random(4);
        std::array<int, 2> seen{};
        while (std::min(seen[0], seen[1]) < 10) {
            const std::string moves = PlainMinimax::quietGame(7, 6, 22, random).moves();
            const MoveHistory game = games::after(moves.c_str());
            PlainSearch plain(moves);
            for (const BoardMove move : game.legalMoves()) {
                const MoveReview review = m_advisor.review(game, move, m_never);
                if (review.best.outlook != MoveVerdict::Outlook::Loss || plain.losesBy(move.column, 2) ||
                    !plain.losesBy(move.column, 3))
                    continue;
                const bool gaveWay = std::ranges::any_of(
                    game.legalMoves(), [&](BoardMove other) { return !plain.losesBy(other.column, 6); });
                QCOMPARE(mistakeKindOf(game.rules(), game.state(), review),
                         gaveWay ? std::optional(MistakeKind::GaveWay) : std::nullopt);
                ++seen[gaveWay ? 1 : 0];
            }
        }
    }

    void aWholeGameGetsTheSameKindsAsItsMoves() {
        Random random(2);
        Solver solver;
        for (int round = 0; round < 30; ++round) {
            const MoveHistory game = games::randomGame("classic 5x4", random);
            const auto kinds = mistakeKindsIn(game, solver);
            for (int ply = 0; ply < game.length(); ++ply) {
                const MoveReview review = m_advisor.review(game.upTo(ply), game.moves()[ply], m_never);
                QCOMPARE(kinds[ply], mistakeKindOf(game.rules(), game.stateAt(ply), review));
            }
        }
    }

    void aReasonHasASentenceAndAPicture_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("sentence");
        QTest::addColumn<QString>("threats");
        QTest::newRow("missed-win") << "1212123" << "Red could have won at once: a disc in column 1" << "1/4";
        QTest::newRow("missed-block") << "121213" << "Red needs just one more disc, in column 1, and Yellow" << "1/4";
        QTest::newRow("under-threat") << "112273634" << "Red played right under the cell that Yellow needs" << "4/2";
        QTest::newRow("allowed-fork") << "2233" << "Now Red can set a trap with a disc in column 4. That makes two ways"
                                      << "1/1 5/1";
        QTest::newRow("missed-fork") << "22337" << "Red could have set a trap with a disc in column 4" << "1/1 5/1";
    }

    void aReasonHasASentenceAndAPicture() {
        QFETCH(QString, moves);
        QFETCH(QString, sentence);
        QFETCH(QString, threats);
        const std::optional<Mistake> mistake = lastMistake(moves);
        QVERIFY(mistake);
        QCOMPARE(mistakeKey(mistake->kind), QTest::currentDataTag());
        VERIFY_CONTAINS(m_words.reason(*mistake), sentence);
        QCOMPARE(cellsOf(mistake->sketch, CellMark::Kind::Threat), threats);
        QVERIFY(!mistake->sketch.lines.empty());
        QVERIFY(cellsOf(mistake->sketch, CellMark::Kind::Faulted).startsWith(moves.back()));
    }

    void variantsGetTheReasonsThatAShortSearchProves() {
        QCOMPARE(lastMistake("121213", "popout 7x6")->kind, MistakeKind::MissedBlock);
        QCOMPARE(lastMistake("23232324", "five 9x6")->kind, MistakeKind::MissedBlock);
        QCOMPARE(lastMistake("3344", "classic 12x9")->kind, MistakeKind::AllowedFork);
        const std::optional<Mistake> turn = lastMistake("113355772", "gravity 7x6");
        QCOMPARE(turn->kind, MistakeKind::MissedWin);
        VERIFY_CONTAINS(CoachWords::betterMove(*turn), "Turn");
    }

    void aBetterMoveSaysHowFarOffItsWinIs() {
        VERIFY_CONTAINS(CoachWords::betterMove(*lastMistake("1212123", "classic 7x6")), "column 1. That wins.");
        VERIFY_CONTAINS(CoachWords::betterMove(*lastMistake("44551", "classic 7x6")), "that wins in 2 move");
    }

    void everyMistakeInEveryVariantIsExplained_data() { games::addVariantRows(); }
    void everyMistakeInEveryVariantIsExplained() {
        QFETCH(QString, variant);
        MoveAdvisor advisor(2);
        Random random(3);
        int explained = 0;
        for (int round = 0; round < 4; ++round) {
            const MoveHistory game = games::randomGame(variant, random);
            for (int ply = std::max(0, game.length() - 5); ply < game.length(); ++ply) {
                const MoveReview review = advisor.review(game.upTo(ply), game.moves()[ply], m_never);
                const std::optional<Mistake> mistake = Mistake::find(game.rules(), game.stateAt(ply), review);
                if (!mistake)
                    continue;
                ++explained;
                QVERIFY(m_words.reason(*mistake).size() > 20 && !m_words.reason(*mistake).contains('%'));
                const GameBoard& shown = game.stateAt(mistake->isSketchedBefore ? ply : ply + 1).board;
                for (const CellMark& mark : mistake->sketch.marks)
                    QVERIFY(mark.cell.column < shown.columns() && mark.cell.row < shown.rows());
            }
        }
        QVERIFY(explained > 0 || variant.startsWith("pop10"));
    }

    void aForcedWinIsPlayedOutWithTheBestDefence() {
        const std::optional<ForcedWin> win = ForcedWin::after(games::after("2233"), m_advisor, m_never);
        QCOMPARE(BoardNotation::game(win->game), "2233415");
        QCOMPARE(win->plan, ForcedWin::Plan::Chain);
        QVERIFY(!ForcedWin::after(games::after("start", "classic 4x4"), m_advisor, m_never));
    }

    void aSlowMistakePointsAtTheCellThatMattered() {
        const QString moves = "433241522623656314";
        const std::optional<Mistake> mistake = lastMistake(moves.first(13));
        QCOMPARE(mistake->kind, MistakeKind::LostWin);
        const SlowClue clue = SlowClue::of(games::after(moves), 12, *mistake, {});
        QCOMPARE(clue.kind, SlowClue::Kind::KeyCell);
        QVERIFY(clue.sketch.lines.at(0).line.contains({4, 1}));
        QCOMPARE(cellsOf(mistake->sketch, CellMark::Kind::Suggested), "5/2");
    }

    void anOpeningAtTheEdgeIsExplainedByCountingLines() {
        const MoveHistory game = games::after("1");
        const SlowClue clue = SlowClue::of(game, 0, *lastMistake("1"), ForcedWin::after(game, m_advisor, m_never));
        VERIFY_CONTAINS(m_words.clue(clue, Side::First, {}),
                        "7 different lines, and the one that was played of only 3");
    }

    void aHintNamesTheIdeaThenThreeColumnsThenTheMove() {
        const auto hintAfter = [this](const QString& moves) {
            const MoveHistory game = games::after(moves);
            return Hint::of(game.rules(), game.state(), m_advisor.hint(game, m_never));
        };
        QCOMPARE(hintAfter("121212").idea, Hint::Idea::Win);
        QCOMPARE(hintAfter("12121").idea, Hint::Idea::Block);
        QCOMPARE(hintAfter("2233").idea, Hint::Idea::SetTrap);
        QCOMPARE(hintAfter("223").idea, Hint::Idea::StopTrap);
        Hint hint = hintAfter("start");
        QCOMPARE(hint.idea, Hint::Idea::Centre);
        QVERIFY(hint.sketch(GameBoard()).marks.empty());
        hint.advance();
        VERIFY_CONTAINS(cellsOf(hint.sketch(GameBoard()), CellMark::Kind::Region), "4/1");
        hint.advance();
        QCOMPARE(cellsOf(hint.sketch(GameBoard()), CellMark::Kind::Suggested), "4/1");
    }
};

PARLOR_TEST(MistakeTest)

} // namespace parlor

#include "MistakeTest.moc"

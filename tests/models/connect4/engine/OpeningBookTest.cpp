#include "models/common/Random.h"
#include "models/connect4/engine/BookBuilder.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class OpeningBookTest : public QObject {
    Q_OBJECT

    static SolverPosition at(const char* moves) { return *SolverPosition::fromMoves(moves); }

    /// Starts late in a game, where a whole book takes a moment.
    static BookPlan latePlan() {
        return {.root = at("4444435555322326"), .fullPlies = 2, .perfectPlies = 3, .deepestPlies = 3};
    }

    /// Returns how many entries were written, stopping after `mostEntries`.
    static int grow(OpeningBook& book, const BookPlan& plan, int mostEntries = 1'000'000) {
        Solver solver({.tableMegabytes = 1, .useBook = false});
        std::atomic<bool> stop = false;
        int entries = 0;
        BookBuilder(book, solver, stop, [&](const auto&) { stop = ++entries == mostEntries; }).build(plan);
        return entries;
    }

    std::atomic<bool> m_never = false;

private slots:
    void theBuiltInBookAnswersTheOpeningWithoutASearch() {
        Solver solver;
        const std::array firstMoves{-2, -1, 0, 1, 0, -1, -2};
        for (int column = 0; column < 7; ++column)
            QCOMPARE(solver.columnScore({}, column, m_never, 0), firstMoves[column]);
        QCOMPARE(solver.bestMove({}, std::array{0, 6}, m_never, 0), (SolvedMove{3, 1}));
        QVERIFY(!solver.hasTable());
        QVERIFY(OpeningBook::builtIn().toBytes().size() <= OpeningBook::maxBytes);
        QVERIFY(!Solver({.tableMegabytes = 1, .useBook = false}).score({}, m_never, 1000));
    }

    void theBuiltInBookHasEveryPositionOfItsPlan() {
        OpeningBook book = OpeningBook::builtIn();
        QCOMPARE(grow(book, {}, 1), 0);
    }

    void noEntryOfTheBuiltInBookContradictsThoseAfterIt() {
        const OpeningBook& book = OpeningBook::builtIn();
        for (std::size_t index = 0; index < book.size(); ++index) {
            const SolverPosition position = book.positionAt(index);
            const BookEntry entry = *book.find(position);
            for (int column = 0; column < 7; ++column) {
                const bool goesOn = position.canPlay(column) && !position.winsAtOnce(column);
                const auto child = goesOn ? book.find(position.after(column)) : std::nullopt;
                const bool isBest = (entry.bestColumns >> column & 1) != 0;
                QVERIFY(!child || -child->score <= entry.score);
                QVERIFY(!child || entry.bestColumns == 0 || isBest == (-child->score == entry.score));
            }
        }
    }

    void theBookChangesNoMove() {
        const OpeningBook& book = OpeningBook::builtIn();
        Solver withBook;
        Solver without({.useBook = false});
        Random random(1);
        std::array order{0, 1, 2, 3, 4, 5, 6};
        for (int compared = 0; compared < 3;) {
            const SolverPosition position = book.positionAt(random.upTo(book.size() - 1));
            if (position.plies() < 10)
                continue;
            random.shuffle(order);
            QCOMPARE(withBook.bestMove(position, order, m_never), without.bestMove(position, order, m_never));
            ++compared;
        }
    }

    void aMirrorImageSharesTheEntryWithItsColumnsSwapped() {
        OpeningBook book;
        book.set(at("12"), {-3, 0b0000110, true});
        QCOMPARE(book.find(at("12")), (BookEntry{-3, 0b0000110, true}));
        QCOMPARE(book.find(at("76")), (BookEntry{-3, 0b0110000, true}));
        book.set(at("76"), {2, 0b0000001});
        QCOMPARE(book.find(at("12")), (BookEntry{2, 0b1000000}));
        QCOMPARE(book.size(), 1U);
        QVERIFY(!book.find(at("21")));
        QVERIFY(!book.find(*SolverPosition::fromMoves("12", 6, 6)));
    }

    void anyDamageToTheFileIsNoticed() {
        OpeningBook book;
        book.set(at("4"), {-1});
        book.set(at("44"), {1, 0b0001000});
        const std::string bytes = book.toBytes();
        QCOMPARE(OpeningBook::fromBytes(bytes)->find(at("44")), book.find(at("44")));
        for (std::size_t place = 0; place < bytes.size(); ++place) {
            std::string changed = bytes;
            changed[place] ^= 4;
            QVERIFY(!OpeningBook::fromBytes(changed));
            QVERIFY(!OpeningBook::fromBytes(bytes.substr(0, place)));
        }
    }

    void aGeneratedBookIsRightAndAWrongEntryIsCaught() {
        OpeningBook book;
        grow(book, latePlan());
        QVERIFY(book.size() > 40);
        Solver solver({.tableMegabytes = 1, .useBook = false});
        for (std::size_t index = 0; index < book.size(); ++index) {
            const SolverPosition position = book.positionAt(index);
            QCOMPARE(confirmBookEntry(position, *book.find(position), solver, m_never), true);
        }
        const SolverPosition root = latePlan().root;
        const BookEntry right = *book.find(root);
        QCOMPARE(confirmBookEntry(root, {right.score + 1, right.bestColumns}, solver, m_never), false);
        QCOMPARE(confirmBookEntry(root, {right.score, right.bestColumns ^ 0b11}, solver, m_never), false);
    }

    void aStoppedBuildGoesOnWithoutRepeatingWork() {
        OpeningBook whole;
        const int entries = grow(whole, latePlan());
        OpeningBook resumed;
        int resumedEntries = 0;
        while (const int added = grow(resumed, latePlan(), 17)) {
            resumedEntries += added;
            resumed = *OpeningBook::fromBytes(resumed.toBytes());
        }
        QCOMPARE(resumedEntries, entries);
        QVERIFY(resumed.toBytes() == whole.toBytes());
    }

    void onlyCostlyPositionsAreFollowedDeeper() {
        const auto sizeFor = [](int deepestPlies, std::uint64_t costlyNodes) {
            BookPlan plan = latePlan();
            plan.deepestPlies = deepestPlies;
            plan.costlyNodes = costlyNodes;
            OpeningBook book;
            grow(book, plan);
            return book.size();
        };
        QCOMPARE(sizeFor(5, Solver::unlimited), sizeFor(3, 0));
        QVERIFY(sizeFor(5, 0) > sizeFor(3, 0));
    }
};

PARLOR_TEST(OpeningBookTest)

} // namespace parlor

#include "OpeningBookTest.moc"

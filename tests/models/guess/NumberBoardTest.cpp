#include "models/guess/Halving.h"
#include "models/guess/NumberBoardModel.h"
#include "models/guess/ReplayModel.h"
#include "tests/support/TestSupport.h"

#include <QAbstractItemModelTester>

namespace parlor {

class NumberBoardTest : public QObject {
    Q_OBJECT

    static void play(GuessGame& game, NumberRange range, qint64 secret, const QList<qint64>& guesses) {
        SavedGuessGame saved{{range}, secret, {}};
        for (const qint64 guess : guesses)
            saved.turns.append(GuessTurn{guess});
        game.restore(saved);
    }

    static QString texts(const QAbstractItemModel& model, int role) {
        QStringList all;
        for (int row = 0; row < model.rowCount(); ++row) {
            for (int column = 0; column < model.columnCount(); ++column)
                all.append(model.index(row, column).data(role).toString());
        }
        return all.join('|');
    }

private slots:
    void theBoardSaysWhatIsKnownOfEachNumber() {
        GuessGame game(1);
        NumberBoardModel board(game);
        const QAbstractItemModelTester tester(&board);
        play(game, {1, 7}, 4, {2, 6});
        QCOMPARE(texts(board, Qt::DisplayRole), "6↓|7||||1|2↑|3|4|5");
        QCOMPARE(texts(board, Qt::AccessibleTextRole), "6: lower|7, ruled out||||1, ruled out|2: higher|3|4|5");
        QVERIFY(game.enterNumber("4"));
        VERIFY_CONTAINS(texts(board, Qt::AccessibleTextRole), "3, ruled out|4: correct|5, ruled out");
        QVERIFY(game.start({{1, 5}, true}));
        game.answer(GuessVerdict::TooLow);
        QCOMPARE(texts(board, Qt::AccessibleTextRole), "1, ruled out|2, ruled out|3: higher|4, my guess|5");
    }

    void onlyASmallRangeHasABoard() {
        GuessGame game(1);
        const NumberBoardModel board(game);
        const auto sizeFor = [&](const GuessSetup& setup) {
            return game.start(setup) ? QSize(board.columnCount(), board.rowCount()) : QSize();
        };
        QCOMPARE(sizeFor({{1, 20}}), QSize(5, 4));
        QCOMPARE(sizeFor({{-49, 50}}), QSize(10, 10));
        QCOMPARE(sizeFor({{0, 100}}), QSize(0, 0));
        QCOMPARE(sizeFor({{INT64_MAX - 3, INT64_MAX}}), QSize(0, 0));
        QCOMPARE(sizeFor({{1, 20}, true, 1}), QSize(0, 0));
    }

    void aGuessThatWasRuledOutIsNotCounted() {
        GuessGame game(1);
        play(game, {1, 100}, 42, {30, 60});
        VERIFY_CONTAINS(game.enterNumber("30").error(), "higher than 30");
        VERIFY_CONTAINS(game.enterNumber("99").error(), "lower than 60");
        QCOMPARE(game.round().turnCount(), 2);
        QVERIFY(game.enterNumber("31") && game.enterNumber("59"));
        QCOMPARE(game.round().turnCount(), 4);
    }

    void aStoredRoundKeepsItsWastedGuesses() {
        GuessGame game(1);
        play(game, {1, 100}, 42, {30, 10});
        QCOMPARE(game.round().turnCount(), 2);
        VERIFY_CONTAINS(game.enterNumber("20").error(), "higher than 30");
    }

    void halvingAlwaysEarnsEveryStar() {
        for (qint64 secret = 1; secret <= 1000; ++secret)
            QCOMPARE(halving::starsFor({1, 1000}, halving::guessesFor({1, 1000}, secret)), 3);
        QCOMPARE(halving::starsFor({1, 100}, 8), 2);
        QCOMPARE(halving::starsFor({1, 100}, 11), 2);
        QCOMPARE(halving::starsFor({1, 100}, 12), 1);
    }

    void aRoundIsReplayedBesideTheBest() {
        GuessGame game(1);
        play(game, {1, 10}, 8, {1, 9, 8});
        ReplayModel replay(game);
        const QAbstractItemModelTester tester(&replay);
        QCOMPARE(texts(replay, Qt::DisplayRole),
                 "1: higher, 9 left|5: higher, 5 left|9: lower, 7 left|8: correct|8: correct|");
        QCOMPARE(replay.index(1, 0).data(ReplayModel::LeftFromRole).toDouble(), 0.1);
        QCOMPARE(replay.index(1, 0).data(ReplayModel::LeftToRole).toDouble(), 0.8);
        replay.showSteps(1);
        QCOMPARE(texts(replay, Qt::DisplayRole), "1: higher, 9 left|5: higher, 5 left||||");
    }

    void theReplayOfAnUnfinishedRoundKeepsTheSecret() {
        QSet<QString> replays;
        for (qint64 secret = 2; secret <= 10; ++secret) {
            GuessGame game(1);
            play(game, {1, 10}, secret, {1});
            const ReplayModel replay(game);
            replays.insert(replay.headerData(1, Qt::Horizontal, Qt::DisplayRole).toString() +
                           texts(replay, Qt::DisplayRole));
        }
        QCOMPARE(replays.size(), 1);
    }

    void theWidestRangeIsReplayed() {
        GuessGame game(1);
        QVERIFY(game.start({{INT64_MIN, INT64_MAX}}));
        QCOMPARE(ReplayModel(game).rowCount(), 65);
    }
};

PARLOR_TEST(NumberBoardTest)

} // namespace parlor

#include "NumberBoardTest.moc"

#include "models/guess/GuessGame.h"

#include "models/guess/GuessCountsModel.h"
#include "models/guess/TurnsModel.h"
#include "tests/support/TestSupport.h"

#include <QAbstractItemModelTester>

namespace parlor {

class GuessGameTest : public QObject {
    Q_OBJECT

private slots:
    void aRefusedGuessIsNotCounted() {
        GuessGame game(1);
        TurnsModel turns(game);
        const QAbstractItemModelTester tester(&turns);
        const QSignalSpy found(&game, &GuessGame::secretFound);
        QVERIFY(!game.enterNumber("101"));
        QCOMPARE(turns.rowCount(), 0);
        const qint64 secret = game.roundAs<PlayerRound>()->secret();
        QVERIFY(game.enterNumber(QString::number(secret - 1)));
        QVERIFY(game.enterNumber(QString::number(secret)));
        QVERIFY(game.enterNumber(QString::number(secret)));
        QCOMPARE(found.size(), 1);
        QCOMPARE(found.first().last(), 2);
        QCOMPARE(turns.index(0, TurnsModel::Answer).data(), "higher");
    }

    void anUnfinishedRoundIsRestored() {
        for (const GuessSetup& setup :
             {GuessSetup{{-9, 5000}}, GuessSetup{{1, 50}, true}, GuessSetup{{1, 50}, true, 2}}) {
            GuessGame game(1);
            QVERIFY(game.start(setup));
            QVERIFY(game.enterNumber("7"));
            game.answer(GuessVerdict::TooLow);
            GuessGame restored(2);
            restored.restore(*SavedGuessGame::fromMap(game.save().toMap()));
            QCOMPARE(restored.setup(), setup);
            QCOMPARE(restored.round().turnCount(), 1);
            QCOMPARE(restored.round().stretches(), game.round().stretches());
            QCOMPARE(restored.save().toMap(), game.save().toMap());
        }
    }

    void anAnswerCanBeTakenBack() {
        GuessGame game(1);
        QVERIFY(game.start({{1, 100}, true}));
        game.answer(GuessVerdict::TooLow);
        game.answer(GuessVerdict::TooLow);
        game.takeBack();
        QCOMPARE(game.roundAs<ComputerRound>()->guess(), 75);
    }

    void aRefusedSetupKeepsTheRound() {
        GuessGame game(1);
        QVERIFY(game.enterNumber("1"));
        VERIFY_CONTAINS(game.start({{0, 1'000'000'000}, true, 1}).error(), "billion");
        QCOMPARE(game.round().turnCount(), 1);
    }

    void theChartsModelCountsSecrets() {
        GuessCountsModel counts;
        const QAbstractItemModelTester tester(&counts);
        counts.setRange({1, 1000});
        QCOMPARE(counts.rowCount(), 10);
        QCOMPARE(counts.index(9, GuessCountsModel::Secrets).data(Qt::UserRole).toInt(), 489);
    }
};

PARLOR_TEST(GuessGameTest)

} // namespace parlor

#include "GuessGameTest.moc"

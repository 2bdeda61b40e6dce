#include "models/guess/Halving.h"

#include "models/guess/HonestRounds.h"
#include "tests/support/TestSupport.h"

#include <limits>

namespace parlor {

class HalvingTest : public QObject {
    Q_OBJECT

    static constexpr NumberRange widest{std::numeric_limits<qint64>::min(), std::numeric_limits<qint64>::max()};

    static int guessesTaken(NumberRange range, qint64 secret) {
        ComputerRound round(range);
        while (!round.isOver())
            round.play(processGuess(round.guess(), secret));
        return round.isFound() ? round.turnCount() : -1;
    }

private slots:
    void meetsTheKnownValues() {
        QCOMPARE(halving::worstCase({1, 100}), 7);
        QCOMPARE(halving::mean({1, 100}), 5.8);
        QCOMPARE(halving::worstCase({1, 1000}), 10);
        QCOMPARE(halving::mean({1, 1000}), 8.987);
        QCOMPARE(halving::worstCase({1, 1'000'000}), 20);
        QCOMPARE(QString::number(halving::mean({1, 1'000'000}), 'f', 3), "18.951");
    }

    void agreesWithPlayingEverySecret() {
        for (qint64 high = -20; high < 50; ++high) {
            const NumberRange range{-20, high};
            QList<quint64> counts(halving::worstCase(range));
            QList<qint64> hardest;
            for (qint64 secret = range.low; secret <= high; ++secret) {
                const int guesses = guessesTaken(range, secret);
                QCOMPARE(halving::guessesFor(range, secret), guesses);
                ++counts[guesses - 1];
                if (guesses == counts.size())
                    hardest.append(secret);
            }
            QCOMPARE(halving::secretsByGuesses(range), counts);
            QCOMPARE(halving::hardestSecrets(range, 5), hardest.mid(0, 5));
        }
    }

    void theWidestRangeDoesNotOverflow() {
        QCOMPARE(widest.midpoint(), -1);
        QCOMPARE(halving::secretsByGuesses(widest).last(), 1U);
        QCOMPARE(halving::hardestSecrets(widest, 5), QList<qint64>{widest.high});
        QCOMPARE(guessesTaken(widest, widest.high), 65);
        QCOMPARE(guessesTaken(widest, widest.low), 64);
    }

    void namesTheAnswersThatConflict() {
        ComputerRound round({1, 10});
        for (const GuessVerdict verdict : {GuessVerdict::TooLow, GuessVerdict::TooHigh, GuessVerdict::TooHigh})
            round.play(verdict);
        QCOMPARE(round.faultyTurns(), (QList{0, 2}));
        VERIFY_CONTAINS(round.conflict(), "5 is too low and that 6 is too high");

        ComputerRound pastTheEnd({widest.high, widest.high});
        pastTheEnd.play(GuessVerdict::TooLow);
        VERIFY_CONTAINS(pastTheEnd.conflict(), "the range ends at");
    }

    void everySecretCanBeDrawn() {
        Random random(1);
        QSet<qint64> drawn;
        for (int draw = 0; draw < 200; ++draw)
            drawn.insert(getSecret({-2, 2}, random));
        QCOMPARE(drawn, (QSet<qint64>{-2, -1, 0, 1, 2}));
    }
};

PARLOR_TEST(HalvingTest)

} // namespace parlor

#include "HalvingTest.moc"

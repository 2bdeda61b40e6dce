#pragma once

#include "models/guess/HonestRounds.h"
#include "models/guess/LiarsRound.h"
#include "models/records/GameRecord.h"

#include <QObject>
#include <QVariantMap>

namespace parlor {

/// Who guesses, in what range, and how many lies are allowed.
struct GuessSetup {
    NumberRange range;
    bool computerGuesses = false;
    int lies = 0; ///< only while the computer guesses

    bool operator==(const GuessSetup&) const = default;
};

/// The set-up and any unfinished round.
struct SavedGuessGame {
    GuessSetup setup;
    qint64 secret = 0; ///< counts only after a turn
    QList<GuessTurn> turns;

    QVariantMap toMap() const;
    static Result<SavedGuessGame> fromMap(const QVariantMap& map);
};

/// Guess the number as the window plays it: one round after another, of whichever kind the set-up names.
class GuessGame : public QObject {
    Q_OBJECT

public:
    static constexpr RecordKind recordKind{"guess"};

    explicit GuessGame(std::uint64_t seed, QObject* parent = nullptr);

    const GuessSetup& setup() const { return m_setup; }
    const NumberRound& round() const { return *m_round; }
    /// The round, if it is of that kind; else null.
    template <typename Round>
    const Round* roundAs() const {
        return dynamic_cast<const Round*>(m_round.get());
    }

    bool awaitsGuess() const { return !m_setup.computerGuesses && !m_round->isOver(); }

    /// A set-up that is refused leaves the round under way as it was.
    Status start(const GuessSetup& setup);
    /// Plays the person's guess, unless it was ruled out already. At the end of a liar's game, it takes the number
    /// that they really had in mind.
    Status enterNumber(const QString& typed);
    /// Plays the person's answer to the computer.
    void answer(GuessVerdict verdict);
    bool canTakeBack() const { return m_setup.computerGuesses && m_round->turnCount() > 0; }
    /// Takes back the person's last answer.
    void takeBack();

    SavedGuessGame save() const;
    void restore(const SavedGuessGame& saved);

signals:
    /// A round has begun, or a turn was played or taken back.
    void roundChanged();
    void secretFound(parlor::NumberRange range, int guesses);

private:
    Status checkStillPossible(qint64 guess) const;
    void replay(const QList<GuessTurn>& turns);
    void play(GuessTurn turn);

    Random m_random;
    GuessSetup m_setup;
    qint64 m_secret = 0;
    std::unique_ptr<NumberRound> m_round;
};

} // namespace parlor

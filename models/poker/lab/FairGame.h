#pragma once

#include "models/common/BackgroundJob.h"
#include "models/poker/engine/RiggedDealer.h"
#include "models/poker/odds/OddsSample.h"

namespace parlor {

/// A deck that may be rigged: the class deals from it, decides, and is told.
class FairGame : public QObject {
    Q_OBJECT

public:
    enum class State { Dealing, Weighing, Revealed };
    enum class Guess { Fair, Rigged };

    /// A lazy shuffle's shares are themselves found by dealing, and cannot settle more than this.
    static constexpr qint64 mostHandsToTell = 100'000;

    explicit FairGame(std::function<std::uint64_t()> newSeed);

    /// Half of Parlor's decks are fair.
    static Rig chooseRig(Random& random);
    static Status check(const Rig& rig);
    /// The least round number of hands with which the chi-square test at 5% catches the rig 9 times in 10; nothing if
    /// that is above mostHandsToTell.
    static std::optional<qint64> handsToTell(const Rig& rig);

    void beginWithAMystery();
    /// `rig` passes check().
    void begin(const Rig& rig);
    /// Also after the answer, to see the difference grow.
    void deal(int hands);
    void decide(Guess guess);

    State state() const { return m_state; }
    /// Its exact values are the fair deck's.
    const OddsSample& sample() const { return m_sample; }
    /// Once revealed: whether the class was right, and about what.
    QString outcome() const;
    /// Once revealed: what was done to the deck, and how many hands it takes to tell.
    QString explanation() const;

signals:
    void stateChanged();
    void sampleChanged();
    void failed(const QString& message);

private:
    void begin(const Rig& rig, std::uint64_t seed);
    void setState(State state);

    std::function<std::uint64_t()> m_newSeed;
    State m_state = State::Dealing;
    Rig m_rig;
    RiggedDealer m_dealer{m_rig, 0};
    OddsSample m_sample = OddsSample::empty(5);
    Guess m_guess = Guess::Fair;
    qint64 m_handsAtGuess = 0;
    std::optional<qint64> m_handsToTell;
    BackgroundJob m_job{[this](const QString& reason) {
        setState(State::Dealing);
        emit failed(reason);
    }};
};

} // namespace parlor

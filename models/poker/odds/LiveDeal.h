#pragma once

#include "models/common/BackgroundJob.h"
#include "models/poker/odds/OddsSample.h"

#include <QElapsedTimer>

namespace parlor {

/// A deal that can be watched: it runs off the calling thread at a chosen pace, and can be paused and stopped. The pace
/// changes when hands come, never which.
class LiveDeal : public QObject {
    Q_OBJECT

public:
    enum class Pace { OneAtATime, TenASecond, ThousandASecond, FlatOut };
    /// At the pace of one hand at a time, a deal is Paused between hands.
    enum class State { Idle, Running, Paused };

    explicit LiveDeal(QObject* parent = nullptr);

    /// Drops any earlier deal and begins one of `hands` hands, from 1 to HandDealer::maxHands.
    void start(const HandSource& source, qint64 hands);
    /// The same, but paused before its first hand.
    void prepare(const HandSource& source, qint64 hands);
    /// Adds hands at once to a deal that has a seed, even one that has ended.
    void dealMore(qint64 hands);
    /// Moves the end of a paused deal. One that has come so far already ends.
    void endAt(qint64 hands);
    /// No thread works while a deal is paused.
    void pause();
    /// Goes on with a paused deal; at the pace of one at a time, for one hand.
    void resume();
    /// Ends the deal and keeps what it has counted.
    void stop();
    /// Ends the deal and shows other hands, such as a file's, in its place.
    void replaceSample(const OddsSample& sample);

    Pace pace() const { return m_pace; }
    void setPace(Pace pace);
    /// For the two paces that go by the clock.
    static int handsPerSecondAt(Pace pace) { return pace == Pace::TenASecond ? 10 : 1000; }

    State state() const { return m_state; }
    const OddsSample& sample() const { return m_sample; }
    qint64 handsWanted() const { return m_handsWanted; }
    /// Since the deal last started, went on or changed its pace.
    double handsPerSecond() const { return m_handsPerSecond; }

signals:
    void stateChanged();
    /// Comes at most about 30 times a second.
    void sampleChanged();
    /// The deal has stopped, with what it had counted.
    void failed(const QString& message);

private:
    class Work;

    void reset(const HandSource& source, qint64 hands);
    void dealUpTo(qint64 total);
    void dealWhatIsDue();
    void showSample();
    void setState(State state);

    Pace m_pace = Pace::FlatOut;
    State m_state = State::Idle;
    OddsSample m_sample;
    qint64 m_handsWanted = 0;
    qint64 m_handsAskedFor = 0;
    qint64 m_handsAtResume = 0;
    double m_handsPerSecond = 0;
    QElapsedTimer m_sinceResume;
    QTimer m_paceTimer;
    std::shared_ptr<Work> m_work;
    BackgroundJob m_job{[this](const QString& reason) {
        stop();
        emit failed(reason);
    }};
};

} // namespace parlor

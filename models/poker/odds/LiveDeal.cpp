#include "models/poker/odds/LiveDeal.h"

#include "models/poker/engine/HandDealer.h"

#include <QMutex>
#include <QThread>

namespace parlor {

/// The part of a deal that lives on the job's thread.
class LiveDeal::Work {
public:
    Work(const HandSource& source, OddsSample empty)
        : m_dealer(source, QThread::idealThreadCount()), m_latest(std::move(empty)) {}

    void dealUpTo(qint64 total, const JobControl& control) {
        OddsSample sample = latest();
        do {
            m_dealer.dealTowards(std::min(total, sample.nextCheckpoint()));
            sample.counts = m_dealer.counts();
            sample.lastHand = m_dealer.lastHand();
            sample.noteProgress();
            const QMutexLocker lock(&m_mutex);
            m_latest = sample;
        } while (m_dealer.dealt() < total && !control.stop);
    }

    /// May be called from any thread.
    OddsSample latest() const {
        const QMutexLocker lock(&m_mutex);
        return m_latest;
    }

private:
    HandDealer m_dealer;
    mutable QMutex m_mutex;
    OddsSample m_latest;
};

LiveDeal::LiveDeal(QObject* parent) : QObject(parent), m_sample(OddsSample::empty(5)) {
    m_paceTimer.setInterval(33);
    connect(&m_paceTimer, &QTimer::timeout, this, &LiveDeal::dealWhatIsDue);
    connect(&m_job, &BackgroundJob::progressed, this, &LiveDeal::showSample);
}

void LiveDeal::start(const HandSource& source, qint64 hands) {
    reset(source, hands);
    resume();
}

void LiveDeal::prepare(const HandSource& source, qint64 hands) {
    reset(source, hands);
    emit sampleChanged();
    setState(State::Paused);
}

void LiveDeal::dealMore(qint64 hands) {
    if (!m_work)
        return;
    // Paused with work under way, the hands of an earlier call are still to come.
    const bool isAdding = m_state == State::Paused && m_job.isRunning();
    const qint64 total = std::max(m_work->latest().hands(), isAdding ? m_handsAskedFor : 0) + hands;
    m_handsWanted = std::clamp(total, m_handsWanted, HandDealer::maxHands);
    dealUpTo(total);
    setState(State::Paused);
}

void LiveDeal::endAt(qint64 hands) {
    m_handsWanted = hands;
    if (std::max(m_sample.hands(), m_handsAskedFor) >= hands)
        stop();
}

void LiveDeal::pause() {
    if (m_state != State::Running)
        return;
    // This job takes the running one's place, and reports the hands that came after the last report.
    dealUpTo(0);
    setState(State::Paused);
}

void LiveDeal::resume() {
    if (m_state != State::Paused)
        return;
    m_handsAtResume = m_work->latest().hands();
    m_sinceResume.start();
    dealUpTo(m_pace == Pace::FlatOut ? m_handsWanted : std::max(m_handsAtResume, m_handsAskedFor) + 1);
    setState(m_pace == Pace::OneAtATime ? State::Paused : State::Running);
}

void LiveDeal::stop() {
    if (m_state == State::Idle)
        return;
    // What is shown at this moment is the result, so that nothing changes after the stop.
    m_job.cancel();
    showSample();
    setState(State::Idle);
}

void LiveDeal::replaceSample(const OddsSample& sample) {
    m_job.cancel();
    m_work.reset();
    m_sample = sample;
    m_handsWanted = sample.hands();
    m_handsPerSecond = 0;
    emit sampleChanged();
    setState(State::Idle);
}

void LiveDeal::setPace(Pace pace) {
    const bool wasRunning = m_state == State::Running;
    m_pace = pace;
    pause();
    if (wasRunning && pace != Pace::OneAtATime)
        resume();
}

void LiveDeal::reset(const HandSource& source, qint64 hands) {
    m_job.cancel();
    m_sample = OddsSample::empty(source.cardsPerHand, source.seed, source.deck);
    m_work = std::make_shared<Work>(source, m_sample);
    m_handsWanted = std::clamp<qint64>(hands, 1, HandDealer::maxHands);
    m_handsAskedFor = 0;
    m_handsPerSecond = 0;
    m_state = State::Paused;
}

void LiveDeal::dealUpTo(qint64 total) {
    m_handsAskedFor = std::min(total, m_handsWanted);
    const auto deal = [work = m_work, hands = m_handsAskedFor](JobControl& control) {
        work->dealUpTo(hands, control);
        return Success{};
    };
    m_job.start(deal, [this](Success) {
        showSample();
        if (m_sample.hands() == m_handsWanted)
            setState(State::Idle);
    });
}

void LiveDeal::dealWhatIsDue() {
    const qint64 due = m_handsAtResume + 1 + m_sinceResume.elapsed() * handsPerSecondAt(m_pace) / 1000;
    if (due > m_handsAskedFor && !m_job.isRunning())
        dealUpTo(due);
}

void LiveDeal::showSample() {
    m_sample = m_work->latest();
    if (m_state == State::Running)
        m_handsPerSecond = static_cast<double>(m_sample.hands() - m_handsAtResume - 1) * 1e9 /
                           static_cast<double>(m_sinceResume.nsecsElapsed() + 1);
    emit sampleChanged();
}

void LiveDeal::setState(State state) {
    m_state = state;
    if (state == State::Running && m_pace != Pace::FlatOut)
        m_paceTimer.start();
    else
        m_paceTimer.stop();
    emit stateChanged();
}

} // namespace parlor

#include "models/poker/lab/runs/ManyRuns.h"

#include "models/poker/odds/DealOrder.h"

#include <QDeadlineTimer>
#include <QLocale>
#include <QThread>

#include <cmath>

namespace parlor {

ManyRuns::ManyRuns() {
    m_timer.setInterval(33);
    connect(&m_timer, &QTimer::timeout, this, &ManyRuns::dealWhatIsDue);
}

Result<ManyRuns::Order> ManyRuns::readOrder(const QString& hands, const QString& runs) {
    const Result<qint64> handsPerRun = DealOrder::readHands(hands, Order::maxHands);
    if (!handsPerRun)
        return handsPerRun.failure();
    if (const std::optional<qint64> count = DealOrder::readCount(runs, Order::maxRuns))
        return Order{*handsPerRun, *count};
    return Failure{tr("The number of runs must be a whole number from 1 to %1, not \"%2\".")
                       .arg(QLocale().toString(Order::maxRuns), runs)};
}

void ManyRuns::start(const HandSource& source, const Order& order, std::chrono::milliseconds duration) {
    m_job.cancel();
    m_order = order;
    m_duration = duration;
    m_dealer = std::make_shared<RunDealer>(source, order.hands, source.deck.categories(), QThread::idealThreadCount());
    m_counts = m_dealer->counts();
    m_sinceStart.start();
    m_timer.start();
    emit countsChanged();
    emit runningChanged();
}

void ManyRuns::stop() {
    m_job.cancel();
    m_timer.stop();
    emit runningChanged();
}

void ManyRuns::dealWhatIsDue() {
    if (m_job.isRunning())
        return;
    const double time = static_cast<double>(m_sinceStart.elapsed() + 1) / static_cast<double>(m_duration.count() + 1);
    const auto due =
        static_cast<qint64>(std::ceil(std::pow(std::min(time, 1.0), 3) * static_cast<double>(m_order.runs)));
    const auto deal = [dealer = m_dealer, due](const JobControl& control) {
        const QDeadlineTimer nextPicture(150);
        while (dealer->counts().runs < due && !control.stop && !nextPicture.hasExpired())
            dealer->dealOn();
        return dealer->counts();
    };
    m_job.start(deal, [this](RunCounts counts) {
        m_counts = std::move(counts);
        emit countsChanged();
        if (m_counts.runs == m_order.runs)
            stop();
    });
}

} // namespace parlor

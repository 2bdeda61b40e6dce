#pragma once

#include "models/common/BackgroundJob.h"
#include "models/poker/lab/runs/RunCounts.h"

#include <QElapsedTimer>

namespace parlor {

/// Repeats a deal in the background, slowly enough at first that the histogram can be seen to grow.
class ManyRuns : public QObject {
    Q_OBJECT

public:
    struct Order {
        static constexpr qint64 maxHands = 10'000'000;
        static constexpr qint64 maxRuns = 100'000;

        qint64 hands = 1000;
        qint64 runs = 1000;

        bool operator==(const Order&) const = default;
    };

    ManyRuns();

    /// A failure says which of the two is wrong.
    static Result<Order> readOrder(const QString& hands, const QString& runs);

    /// The runs are spread over `duration`, unless dealing them takes longer.
    void start(const HandSource& source, const Order& order, std::chrono::milliseconds duration);
    void stop();

    bool isRunning() const { return m_timer.isActive(); }
    const Order& order() const { return m_order; }
    const RunCounts& counts() const { return m_counts; }

signals:
    void countsChanged();
    void runningChanged();
    void failed(const QString& message);

private:
    void dealWhatIsDue();

    Order m_order;
    RunCounts m_counts;
    std::chrono::milliseconds m_duration{0};
    QElapsedTimer m_sinceStart;
    QTimer m_timer;
    std::shared_ptr<RunDealer> m_dealer;
    BackgroundJob m_job{[this](const QString& reason) {
        stop();
        emit failed(reason);
    }};
};

} // namespace parlor

#pragma once

#include "models/common/JobControl.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <functional>
#include <memory>
#include <optional>
#include <type_traits>

namespace parlor {

/// Runs one piece of work at a time on a thread of its own, so that no job waits for another game's. Only the newest
/// work counts: a result that comes after start() or cancel() was called again is dropped. Declare it after whatever
/// its work uses, since its destructor stops the work and waits for it.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    explicit BackgroundJob(QObject* parent = nullptr);
    ~BackgroundJob() override;

    /// Calls `work(JobControl&)` in the background once earlier work has ended, then `done(result)` on this thread.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work&, JobControl&>>>();
        auto sharedWork = std::make_shared<Work>(std::move(work));
        launch([sharedWork, result](JobControl& control) { result->emplace((*sharedWork)(control)); },
               [done = std::move(done), result]() mutable { done(std::move(**result)); });
    }

    /// Asks the work to stop and returns at once.
    void cancel();
    bool isRunning() const { return m_control != nullptr; }

signals:
    void runningChanged(bool running);
    /// Comes about 30 times a second while work runs.
    void progressed(double fraction);

private:
    void launch(std::function<void(JobControl&)> work, std::function<void()> done);
    void setControl(std::shared_ptr<JobControl> control);

    std::shared_ptr<JobControl> m_control;
    QTimer m_progressTimer;
    QThreadPool m_pool;
};

} // namespace parlor

#pragma once

#include "models/common/JobControl.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

#include <functional>
#include <memory>

namespace parlor {

/// Runs one piece of work at a time on a thread of its own, so that no job waits for another game's. Only the newest
/// work counts: a result that comes after start() or cancel() was called again is dropped. Declare it after whatever
/// its work uses, since its destructor stops the work and waits for it.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    using Failed = std::function<void(const QString& message)>;

    /// `failed` is called in the place of `done` when the work throws, as it may when memory runs out.
    explicit BackgroundJob(Failed failed);
    ~BackgroundJob() override;

    /// Calls `work(JobControl&)` in the background once earlier work has ended, then `done(result)` on this thread.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        launch(bind(std::move(work), std::move(done)));
    }
    /// The same, but all on this thread before it returns: for work so quick that no key press should fall into a gap.
    template <typename Work, typename Done>
    void runAtOnce(Work work, Done done) {
        cancel();
        JobControl control;
        deliver([&, task = bind(std::move(work), std::move(done))] { return task(control); });
    }

    /// Asks the work to stop and returns at once.
    void cancel();
    bool isRunning() const { return m_control != nullptr; }

signals:
    void runningChanged(bool running);
    /// Comes about 30 times a second while work runs.
    void progressed(double fraction);

private:
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery(JobControl&)>;

    /// Shared pointers let a std::function hold work and results that can only be moved.
    template <typename Work, typename Done>
    static Task bind(Work work, Done done) {
        return [work = std::make_shared<Work>(std::move(work)),
                done = std::make_shared<Done>(std::move(done))](JobControl& control) -> Delivery {
            auto result = std::make_shared<decltype((*work)(control))>((*work)(control));
            return [done, result] { (*done)(std::move(*result)); };
        };
    }

    void launch(Task task);
    void finish();
    void deliver(const std::function<Delivery()>& outcome);
    void setControl(std::shared_ptr<JobControl> control);

    Failed m_failed;
    std::shared_ptr<JobControl> m_control;
    QTimer m_progressTimer;
    QFutureWatcher<Delivery> m_watcher;
    QThreadPool m_pool;
};

} // namespace parlor

#pragma once

#include "models/common/BackgroundJob.h"

#include <deque>

namespace parlor {

/// What a document has yet to do with its files, one task at a time, so that none meets another's half-done work.
class WriteQueue : public QObject {
    Q_OBJECT

public:
    enum class Task { Save, KeepSteps, Open };

    /// `failed` is told of a write that has thrown.
    explicit WriteQueue(BackgroundJob::Failed failed);

    /// `begin` is called in its turn, once proceed() has been; it may call write().
    void add(Task task, std::function<void()> begin) { m_waiting.emplace_back(task, std::move(begin)); }
    bool holds(Task task) const;
    void drop(Task task);
    void proceed();
    bool isBusy() const { return m_job.isRunning() || !m_waiting.empty(); }

    /// Calls `work()` in the background, then `done(result)` on this thread, before the next task.
    template <typename Work, typename Done>
    void write(Work work, Done done) {
        m_job.start([work = std::move(work)](JobControl&) mutable { return work(); },
                    [this, done = std::move(done)](const auto& result) {
                        done(result);
                        proceed();
                    });
    }

    /// Calls `then` once nothing is left to do, unless `context` has gone by then.
    void whenIdle(const QObject* context, const std::function<void()>& then);

signals:
    void becameIdle();

private:
    std::deque<std::pair<Task, std::function<void()>>> m_waiting;
    BackgroundJob m_job;
};

} // namespace parlor

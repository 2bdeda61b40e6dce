#include "models/common/BackgroundJob.h"

#include <QtConcurrentRun>

namespace parlor {

namespace {

QString describeFailure(const std::exception_ptr& thrown) {
    try {
        std::rethrow_exception(thrown);
    } catch (const QUnhandledException& wrapper) {
        return describeFailure(wrapper.exception());
    } catch (const std::bad_alloc&) {
        return BackgroundJob::tr("There is not enough memory for this. Close other programs, and try again.");
    } catch (const std::exception& error) {
        return BackgroundJob::tr("Parlor could not finish this: %1.").arg(QString::fromUtf8(error.what()));
    } catch (...) {
        return BackgroundJob::tr("Parlor could not finish this.");
    }
}

} // namespace

BackgroundJob::BackgroundJob(Failed failed) : m_failed(std::move(failed)) {
    m_pool.setMaxThreadCount(1);
    m_progressTimer.setInterval(33);
    connect(&m_progressTimer, &QTimer::timeout, this, [this] { emit progressed(m_control->progress); });
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &BackgroundJob::finish);
}

BackgroundJob::~BackgroundJob() {
    if (m_control)
        m_control->stop = true;
    m_pool.waitForDone();
}

void BackgroundJob::cancel() {
    m_watcher.setFuture({});
    setControl(nullptr);
}

void BackgroundJob::launch(Task task) {
    const auto control = std::make_shared<JobControl>();
    m_watcher.setFuture(QtConcurrent::run(&m_pool, [control, task = std::move(task)](QPromise<Delivery>& promise) {
        if (!control->stop)
            promise.addResult(task(*control));
    }));
    setControl(control);
}

void BackgroundJob::finish() {
    if (!isRunning() || !m_watcher.isFinished())
        return;
    const QFuture<Delivery> future = m_watcher.future();
    cancel();
    deliver([&future] { return future.result(); });
}

void BackgroundJob::deliver(const std::function<Delivery()>& outcome) {
    Delivery delivery;
    try {
        delivery = outcome();
    } catch (...) {
        delivery = [this, message = describeFailure(std::current_exception())] { m_failed(message); };
    }
    delivery();
}

void BackgroundJob::setControl(std::shared_ptr<JobControl> control) {
    const bool wasRunning = isRunning();
    if (m_control)
        m_control->stop = true;
    m_control = std::move(control);
    if (isRunning() == wasRunning)
        return;
    if (isRunning())
        m_progressTimer.start();
    else
        m_progressTimer.stop();
    emit runningChanged(isRunning());
}

} // namespace parlor

#include "models/common/BackgroundJob.h"

#include <QtConcurrentRun>

namespace parlor {

BackgroundJob::BackgroundJob(QObject* parent) : QObject(parent) {
    m_pool.setMaxThreadCount(1);
    m_progressTimer.setInterval(33);
    connect(&m_progressTimer, &QTimer::timeout, this, [this] { emit progressed(m_control->progress); });
}

BackgroundJob::~BackgroundJob() {
    if (m_control)
        m_control->stop = true;
    m_pool.waitForDone();
}

void BackgroundJob::cancel() {
    setControl(nullptr);
}

void BackgroundJob::launch(std::function<void(JobControl&)> work, std::function<void()> done) {
    const auto control = std::make_shared<JobControl>();
    const auto deliver = [this, control, done = std::move(done)] {
        if (control != m_control)
            return;
        setControl(nullptr);
        done();
    };
    std::ignore = QtConcurrent::run(&m_pool, [this, control, work = std::move(work), deliver] {
        if (control->stop)
            return;
        work(*control);
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
    setControl(control);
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

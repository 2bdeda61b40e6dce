#include "models/questions/document/WriteQueue.h"

#include <algorithm>

namespace parlor {

WriteQueue::WriteQueue(BackgroundJob::Failed failed)
    : m_job([this, failed = std::move(failed)](const QString& reason) {
          failed(reason);
          proceed();
      }) {}

bool WriteQueue::holds(Task task) const {
    return std::ranges::any_of(m_waiting, [task](const auto& waiting) { return waiting.first == task; });
}

void WriteQueue::drop(Task task) {
    std::erase_if(m_waiting, [task](const auto& waiting) { return waiting.first == task; });
}

void WriteQueue::proceed() {
    while (!m_job.isRunning() && !m_waiting.empty()) {
        const std::function<void()> begin = std::move(m_waiting.front().second);
        m_waiting.pop_front();
        begin();
    }
    if (!isBusy())
        emit becameIdle();
}

void WriteQueue::whenIdle(const QObject* context, const std::function<void()>& then) {
    if (!isBusy()) {
        then();
        return;
    }
    // Asked again then, since one who waited longer may have added a task.
    connect(
        this, &WriteQueue::becameIdle, context, [this, context, then] { whenIdle(context, then); },
        Qt::SingleShotConnection);
}

} // namespace parlor

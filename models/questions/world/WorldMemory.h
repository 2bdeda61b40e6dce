#pragma once

#include "models/questions/world/WorldLesson.h"
#include "models/records/Records.h"

namespace parlor {

/// What people have taught the World, in the records. A lesson that cannot be stored yet waits there for the next try,
/// and is known meanwhile.
class WorldMemory {
public:
    explicit WorldMemory(Records& records) : m_records(records) {}

    /// The shipped World with all that it has learned.
    World knowledge();

    /// The oldest first.
    QList<WorldLesson> lessons();
    void add(const WorldLesson& lesson);
    /// With the replies that were learned about it since.
    Status forget(const WorldLesson& lesson);

    /// By the keys of the thing and the question.
    QList<RememberedReply> replies();
    void remember(const QList<RememberedReply>& replies);
    Status forgetReplies();

private:
    Status erase(const std::function<void()>& work);

    Records& m_records;
    /// Shared with the records' waiting work, which may outlive this.
    std::shared_ptr<QList<WorldLesson>> m_unstored = std::make_shared<QList<WorldLesson>>();
};

} // namespace parlor

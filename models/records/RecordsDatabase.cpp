#include "models/records/RecordsDatabase.h"

namespace parlor {

using namespace std::chrono_literals;

RecordsDatabase::RecordsDatabase(const QDir& folder)
    : m_file(folder.filePath("records.sqlite"), [this](const QString& message) { emit trouble(message); }) {
    m_nextTry.setSingleShot(true);
    connect(&m_nextTry, &QTimer::timeout, this, [this] { std::ignore = flush(); });
}

RecordsDatabase::~RecordsDatabase() {
    // Whoever would hear of it has gone.
    blockSignals(true);
    for (Waiting& waiting : m_waiting)
        waiting.stored = {};
    std::ignore = flush(Patience::Long);
}

bool RecordsDatabase::read(const Work& work, Patience patience) {
    if (m_reported.isEmpty())
        std::ignore = flush(patience);
    const Status status = transaction(RecordsFile::Access::Read, patience, work);
    if (m_waiting.isEmpty())
        report(status.error());
    return static_cast<bool>(status);
}

Status RecordsDatabase::write(const Work& work) {
    const Status earlier = flush();
    return earlier ? transaction(RecordsFile::Access::Write, Patience::Brief, work) : earlier;
}

void RecordsDatabase::keep(const Work& work, const Work& stored, const QString& topic, const QVariantList& row) {
    if (!topic.isEmpty())
        m_waiting.removeIf([&topic](const Waiting& waiting) { return waiting.topic == topic; });
    m_waiting.append({work, stored, topic, row});
    if (!m_nextTry.isActive())
        m_nextTry.start(0);
}

QVariantList RecordsDatabase::waitingRow(const QString& topic) const {
    const auto waiting = std::ranges::find(m_waiting, topic, &Waiting::topic);
    return waiting == m_waiting.end() ? QVariantList() : waiting->row;
}

Status RecordsDatabase::flush(Patience patience) {
    if (m_waiting.isEmpty())
        return Success{};
    Status status = transaction(RecordsFile::Access::Write, patience, [this] {
        for (const Waiting& waiting : std::as_const(m_waiting))
            waiting.work();
    });
    if (!status) {
        m_nextTry.start(1s);
        report(tr("%1 Parlor keeps what is not stored yet, and will try again.").arg(status.error()));
        return status;
    }
    m_nextTry.stop();
    report({});
    for (const Waiting& waiting : std::exchange(m_waiting, {})) {
        if (waiting.stored)
            waiting.stored();
    }
    return status;
}

Status RecordsDatabase::transaction(RecordsFile::Access access, Patience patience, const Work& work) {
    // A file that has just been found locked is not waited for again and again.
    const std::chrono::milliseconds brief = m_reported.isEmpty() ? 200ms : 0ms;
    return m_file.transaction(access, patience == Patience::Long ? 2s : brief, work);
}

void RecordsDatabase::report(const QString& message) {
    if (std::exchange(m_reported, message) != message && !message.isEmpty())
        emit trouble(message);
}

} // namespace parlor

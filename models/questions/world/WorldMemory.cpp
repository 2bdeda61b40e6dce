#include "models/questions/world/WorldMemory.h"

namespace parlor {

namespace {

/// "alive=y fur=pn"
QString repliesAsText(const QMap<QString, Reply>& replies) {
    QStringList pairs;
    for (auto reply = replies.begin(); reply != replies.end(); ++reply)
        pairs.append(reply.key() + u'=' + replyCodes.at(static_cast<std::size_t>(reply.value())));
    return pairs.join(u' ');
}

QMap<QString, Reply> repliesOfText(const QString& text) {
    QMap<QString, Reply> replies;
    for (const QString& pair : text.split(u' ')) {
        if (const std::optional<Reply> reply = replyOfCode(pair.section(u'=', 1)))
            replies.insert(pair.section(u'=', 0, 0), *reply);
    }
    return replies;
}

} // namespace

World WorldMemory::knowledge() {
    return withLessons(*shippedWorld(), lessons(), replies());
}

QList<WorldLesson> WorldMemory::lessons() {
    RecordsDatabase& database = m_records.database();
    RecordsFile::Rows rows;
    database.read([&] {
        rows = database.run("SELECT name, language, neighbour, replies, learned FROM world_lessons ORDER BY 5, 1");
    });
    QList<WorldLesson> lessons;
    for (const QVariantList& row : std::as_const(rows)) {
        lessons.append({row[0].toString(), worldLanguageOf(row[1].toString()).value_or(WorldLanguage::English),
                        row[2].toString(), repliesOfText(row[3].toString()),
                        QDateTime::fromSecsSinceEpoch(row[4].toLongLong())});
    }
    return lessons + *m_unstored;
}

void WorldMemory::add(const WorldLesson& lesson) {
    m_unstored->append(lesson);
    const auto store = [&database = m_records.database(), lesson] {
        database.run("REPLACE INTO world_lessons VALUES (?, ?, ?, ?, ?, ?)",
                     {lesson.key(), lesson.name, worldLanguageCodes.at(static_cast<std::size_t>(lesson.language)),
                      lesson.neighbour, repliesAsText(lesson.replies), lesson.learned.toSecsSinceEpoch()});
    };
    m_records.database().keep(store, [&records = m_records, unstored = m_unstored] {
        unstored->clear(); // All that waits is stored in one transaction.
        emit records.repliesChanged();
    });
}

Status WorldMemory::forget(const WorldLesson& lesson) {
    return erase([&] {
        m_records.database().run("DELETE FROM world_lessons WHERE thing = ?", {lesson.key()});
        m_records.database().run("DELETE FROM world_replies WHERE thing = ?", {lesson.key()});
    });
}

QList<RememberedReply> WorldMemory::replies() {
    RecordsDatabase& database = m_records.database();
    RecordsFile::Rows rows;
    database.read([&] { rows = database.run("SELECT thing, question, yes, no FROM world_replies ORDER BY 1, 2"); });
    QList<RememberedReply> replies;
    for (const QVariantList& row : std::as_const(rows))
        replies.append({row[0].toString(), row[1].toString(), row[2].toDouble(), row[3].toDouble()});
    return replies;
}

void WorldMemory::remember(const QList<RememberedReply>& replies) {
    if (replies.isEmpty())
        return;
    const auto store = [&database = m_records.database(), replies] {
        for (const RememberedReply& reply : replies) {
            database.run("INSERT INTO world_replies VALUES (?, ?, ?, ?) ON CONFLICT (thing, question)"
                         " DO UPDATE SET yes = yes + excluded.yes, no = no + excluded.no",
                         {reply.answer, reply.question, reply.yes, reply.no});
        }
    };
    m_records.database().keep(store, [&records = m_records] { emit records.repliesChanged(); });
}

Status WorldMemory::forgetReplies() {
    return erase([this] { m_records.database().run("DELETE FROM world_replies"); });
}

Status WorldMemory::erase(const std::function<void()>& work) {
    Status erased = m_records.database().write(work);
    if (erased)
        emit m_records.repliesChanged();
    return erased;
}

} // namespace parlor

#include "models/records/StoredState.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace parlor {

namespace {

QString newTicket() {
    return QUuid::createUuid().toString(QUuid::Id128).first(16);
}

} // namespace

StoredJson::StoredJson(Records& records, QString name, const PlayerName& owner)
    : m_records(records), m_name(std::move(name)), m_owner(PlayerName::keyOf(owner.name)) {
    QObject::connect(&records, &Records::playerRenamed, &m_listener,
                     [this](const QString& oldName, const QString& newName) {
                         if (m_owner == PlayerName::keyOf(oldName))
                             m_owner = PlayerName::keyOf(newName);
                     });
    QObject::connect(&records, &Records::playerRemoved, &m_listener, [this](const PlayerName& player) {
        if (!player.isComputer && m_owner == PlayerName::keyOf(player.name))
            m_row = Row::Deleted;
    });
}

void StoredJson::setOwner(const PlayerName& owner) {
    m_owner = PlayerName::keyOf(owner.name);
    m_json = m_ticket = m_savedTicket = QString();
    m_row = Row::Unread;
}

QString StoredJson::load() {
    if (m_row != Row::Unread)
        return m_json;
    RecordsDatabase& database = m_records.database();
    // A player may come back to a game that a full disk has kept out of the file.
    QVariantList row = database.waitingRow(topicOf("REPLACE", m_name));
    const auto read = [&] {
        row = database.run("SELECT json, ticket FROM state WHERE owner = ? AND name = ?", {m_owner, m_name}).value(0);
    };
    const bool wasRead = !row.isEmpty() || database.read(read, RecordsDatabase::Patience::Long);
    m_row = wasRead ? Row::Known : Row::Unreadable;
    m_json = row.value(0).toString();
    m_ticket = m_savedTicket = row.value(1).toString();
    return m_json;
}

void StoredJson::save(const QVariantMap& fields, Progress progress) {
    if (progress == Progress::UnderWay && m_ticket.isEmpty())
        m_ticket = newTicket();
    const QString json = toJson(fields);
    const QString ticket = progress == Progress::UnderWay ? m_ticket : QString();
    if (m_row == Row::Unreadable || m_row == Row::Deleted || (json == m_json && ticket == m_savedTicket))
        return;
    m_row = Row::Known;
    m_json = json;
    m_savedTicket = ticket;
    keep("REPLACE", m_name, json, ticket);
}

void StoredJson::setAside() {
    keep("REPLACE", m_name + ".unreadable", m_json, {});
}

void StoredJson::offer(const QString& json) {
    keep("INSERT OR IGNORE", m_name, json, newTicket());
}

void StoredJson::record(GameRecord result, const QString& ending) {
    if (const QString ticket = std::exchange(m_ticket, {}); !ticket.isEmpty())
        result.ticket = ticket + u' ' + ending;
    m_records.add(result);
}

QString StoredJson::toJson(const QVariantMap& fields) {
    return QString::fromUtf8(QJsonDocument(QJsonObject::fromVariantMap(fields)).toJson(QJsonDocument::Compact));
}

Result<QVariantMap> StoredJson::fromJson(const QString& json) {
    const QJsonDocument document = QJsonDocument::fromJson(json.toUtf8());
    if (!json.isEmpty() && !document.isObject())
        return Failure{Records::tr("What was stored is damaged.")};
    return document.object().toVariantMap();
}

void StoredJson::keep(const QString& statement, const QString& name, const QString& json, const QString& ticket) {
    RecordsDatabase& database = m_records.database();
    const QVariantList values{m_owner, name, json, ticket};
    database.keep([=, &database] { database.run(statement + " INTO state VALUES (?, ?, ?, ?)", values); }, {},
                  topicOf(statement, name), {json, ticket});
}

QString StoredJson::topicOf(const QString& statement, const QString& name) const {
    return statement + u'\n' + name + u'\n' + m_owner;
}

} // namespace parlor

#pragma once

#include "models/records/Records.h"

#include <QVariantMap>

#include <optional>

namespace parlor {

/// Whether a state is that of a game that has begun and not ended.
enum class Progress { AtRest, UnderWay };

/// One row of the records' `state` table: readable JSON under a name, for one person or for everyone.
class StoredJson {
public:
    /// With no `owner`, everyone shares it. It follows its owner through a change of name, and goes with them.
    StoredJson(Records& records, QString name, const PlayerName& owner = {});
    Q_DISABLE_COPY_MOVE(StoredJson)
    ~StoredJson() = default;

    /// From now on it is that person's row, not yet loaded.
    void setOwner(const PlayerName& owner);

    /// Empty if nothing is stored. If the file cannot be read, nothing is saved from then on, so that the next start
    /// still finds what it holds.
    QString load();
    void save(const QVariantMap& fields, Progress progress);
    /// Keeps a copy of what load() gave, which could not be understood.
    void setAside();
    /// Stores `json` unless the name has ever had a state.
    void offer(const QString& json);
    /// Adds the result of the game whose state this is. Two running copies may have restored the same game; of their
    /// results with the same `ending`, only the first counts.
    void record(GameRecord result, const QString& ending);

    static QString toJson(const QVariantMap& fields);
    static Result<QVariantMap> fromJson(const QString& json);

private:
    void keep(const QString& statement, const QString& name, const QString& json, const QString& ticket);
    QString topicOf(const QString& statement, const QString& name) const;

    Records& m_records;
    QObject m_listener; ///< ends the connections to the records
    QString m_name;
    QString m_owner; ///< by PlayerName::keyOf()
    QString m_json;
    QString m_ticket; ///< names the game under way, in every copy that has restored it
    QString m_savedTicket;
    enum class Row { Unread, Unreadable, Known, Deleted } m_row = Row::Unread;
};

/// What a game keeps from one start to the next. `State` has `toMap()` and `Result<State> fromMap()`.
template <typename State>
class StoredState : private StoredJson {
public:
    using StoredJson::record;
    using StoredJson::setOwner;
    using StoredJson::StoredJson;

    /// Nothing if none is stored. One that cannot be understood is kept as NAME.unreadable, and the failure says why.
    Result<std::optional<State>> load() {
        const Result<QVariantMap> fields = fromJson(StoredJson::load());
        if (fields && fields->isEmpty())
            return std::optional<State>();
        Result<State> state = fields ? State::fromMap(*fields) : fields.failure();
        if (state)
            return std::optional<State>(std::move(*state));
        setAside();
        return state.failure();
    }
    /// For a state whose loss is not worth a message.
    std::optional<State> loadIfSound() {
        Result<std::optional<State>> state = load();
        return state ? std::move(*state) : std::nullopt;
    }

    void save(const State& state, Progress progress = Progress::AtRest) { StoredJson::save(state.toMap(), progress); }
    void clear() { StoredJson::save({}, Progress::AtRest); }
};

} // namespace parlor

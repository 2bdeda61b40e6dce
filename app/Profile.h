#pragma once

#include "models/common/Random.h"
#include "models/records/Records.h"

#include <QSettings>

namespace parlor {

/// What all pages share: the data folder with its settings and records, who is playing, and the source of seeds.
class Profile {
public:
    static constexpr int settingsVersion = 1;

    /// The same `seed` replays the same games.
    Profile(const QDir& folder, std::uint64_t seed);

    const QDir& folder() const { return m_folder; }
    /// Each game keeps its keys in a group of its own name.
    QSettings& settings() { return m_settings; }
    QVariantMap readGroup(const QString& group);
    /// Replaces all that the group held.
    void writeGroup(const QString& group, const QVariantMap& values);
    Records& records() { return m_records; }

    /// Whose results the games for one person go to.
    PlayerName person() const;
    void setPerson(const QString& name);

    /// The code of the language that the person chose; empty for the system's.
    QString language() const { return m_settings.value("window/language").toString(); }
    void setLanguage(const QString& language) { m_settings.setValue("window/language", language); }

    /// A new seed each time, short enough to show.
    std::uint64_t nextSeed() { return m_seeds.upTo(999'999'999); }

private:
    QDir m_folder;
    QSettings m_settings;
    Records m_records;
    Random m_seeds;
};

} // namespace parlor

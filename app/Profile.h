#pragma once

#include "models/common/Random.h"
#include "models/common/Settings.h"
#include "models/records/Records.h"

namespace parlor {

/// What all games share: the data folder with its preferences and records, who is playing, and the source of seeds.
class Profile : public QObject {
    Q_OBJECT

public:
    /// The same `seed` replays the same games. Nothing is written before open().
    Profile(const QDir& folder, std::uint64_t seed);

    /// Creates the folder, and brings what an earlier version stored up to date.
    void open();

    const QDir& folder() const { return m_folder; }
    Settings& settings() { return m_settings; }
    Records& records() { return m_records; }

    /// Whose results the games for one person go to.
    PlayerName person() const;
    void setPerson(const QString& name);

    /// The code of the language that the person chose; empty for the system's.
    QString language() const;
    void setLanguage(const QString& language);

    bool hidesBetting() const;
    void setHidesBetting(bool hides);

    /// A new seed each time, short enough to show.
    std::uint64_t nextSeed() { return m_seeds.upTo(999'999'999); }

signals:
    void personChanged();
    void languageChanged();
    void hidesBettingChanged();

private:
    QDir m_folder;
    Settings m_settings;
    Records m_records;
    Random m_seeds;
};

} // namespace parlor

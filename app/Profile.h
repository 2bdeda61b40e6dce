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

    /// Who is playing now.
    PlayerName person() const;
    const Person& player();
    /// Whoever is playing is among them even before anything is stored for them.
    QList<Person> people();
    Person playerNamed(const PlayerName& name);
    /// What a new player starts from: no name, and a badge that is still free.
    Person newcomer();

    /// Another player takes over, which destroys every page; so a page must not be the one to call it.
    void setPerson(const QString& name);
    /// The new player takes over.
    Status addPlayer(const Person& added);
    Status editPlayer(const PlayerName& name, const Person& changed);

    /// The code of the language that the person chose; empty for the system's.
    QString language() const;
    void setLanguage(const QString& language);

    bool hidesBetting() { return player().hidesBetting; }
    void setHidesBetting(bool hides);

    /// A new seed each time, short enough to show.
    std::uint64_t nextSeed() { return m_seeds.upTo(999'999'999); }

signals:
    /// Another player is about to take over; personChanged() follows.
    void personLeaving();
    /// Also when only the player's name, badge or choice about betting has changed.
    void personChanged();
    void languageChanged();

private:
    void handOverTo(const QString& name);
    void replaceDeleted(const PlayerName& deleted);

    QDir m_folder;
    Settings m_settings;
    Records m_records;
    Random m_seeds;
    QList<Person> m_people;         ///< as last read, for when the file is locked
    std::optional<Person> m_player; ///< read when first needed
};

} // namespace parlor

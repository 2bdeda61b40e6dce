#include "app/Profile.h"

namespace parlor {

Profile::Profile(const QDir& folder, std::uint64_t seed)
    : m_folder(folder),
      m_settings(folder.filePath("settings.ini"), QSettings::IniFormat),
      m_records(folder),
      m_seeds(seed) {
    if (!m_settings.contains("version"))
        m_settings.setValue("version", settingsVersion);
    QObject::connect(&m_records, &Records::playerRenamed, &m_records,
                     [this](const QString& oldName, const QString& newName) {
                         if (person().name.compare(oldName, Qt::CaseInsensitive) == 0)
                             setPerson(newName);
                     });
    QObject::connect(&m_records, &Records::playerRemoved, &m_records, [this](const PlayerName& player) {
        if (!player.isComputer && person().name.compare(player.name, Qt::CaseInsensitive) == 0)
            m_settings.remove("person");
    });
}

PlayerName Profile::person() const {
    return {m_settings.value("person", PlayerName::anonymous().name).toString()};
}

void Profile::setPerson(const QString& name) {
    m_settings.setValue("person", name);
}

} // namespace parlor

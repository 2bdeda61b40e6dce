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
                         if (person().isSameAs({oldName}))
                             setPerson(newName);
                     });
    QObject::connect(&m_records, &Records::playerRemoved, &m_records, [this](const PlayerName& player) {
        if (person().isSameAs(player))
            m_settings.remove("person");
    });
}

QVariantMap Profile::readGroup(const QString& group) {
    QVariantMap values;
    m_settings.beginGroup(group);
    for (const QString& key : m_settings.childKeys())
        values.insert(key, m_settings.value(key));
    m_settings.endGroup();
    return values;
}

void Profile::writeGroup(const QString& group, const QVariantMap& values) {
    m_settings.remove(group);
    for (const auto& [key, value] : values.asKeyValueRange())
        m_settings.setValue(group + '/' + key, value);
}

PlayerName Profile::person() const {
    return {m_settings.value("person", PlayerName::anonymous().name).toString()};
}

void Profile::setPerson(const QString& name) {
    m_settings.setValue("person", name);
}

} // namespace parlor

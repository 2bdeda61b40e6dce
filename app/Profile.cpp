#include "app/Profile.h"

#include "app/SettingsMigration.h"

namespace parlor {

namespace {

const Setting<QString> personSetting{"person"};
const Setting<QString> languageSetting{"window/language"};
constexpr Setting<bool> hideBettingSetting{"window/hideBetting"};

} // namespace

Profile::Profile(const QDir& folder, std::uint64_t seed)
    : m_folder(folder), m_settings(folder.filePath("settings.ini")), m_records(folder), m_seeds(seed) {
    connect(&m_records, &Records::playerRenamed, this, [this](const QString& oldName, const QString& newName) {
        if (person().isSameAs({oldName}))
            setPerson(newName);
    });
    connect(&m_records, &Records::playerRemoved, this, [this](const PlayerName& player) {
        if (person().isSameAs(player))
            setPerson(PlayerName::anonymous().name);
    });
}

void Profile::open() {
    // Whoever writes there reports it if this fails.
    m_folder.mkpath(".");
    migrateSettings(m_settings, m_records);
}

PlayerName Profile::person() const {
    const QString name = m_settings.get(personSetting);
    return name.isEmpty() ? PlayerName::anonymous() : PlayerName{name};
}

void Profile::setPerson(const QString& name) {
    m_settings.set(personSetting, name);
    emit personChanged();
}

QString Profile::language() const {
    return m_settings.get(languageSetting);
}

void Profile::setLanguage(const QString& language) {
    if (language == this->language())
        return;
    m_settings.set(languageSetting, language);
    emit languageChanged();
}

bool Profile::hidesBetting() const {
    return m_settings.get(hideBettingSetting);
}

void Profile::setHidesBetting(bool hides) {
    m_settings.set(hideBettingSetting, hides);
    emit hidesBettingChanged();
}

} // namespace parlor

#include "app/Profile.h"

#include "app/SettingsMigration.h"
#include "models/records/RecordsSchema.h"

namespace parlor {

namespace {

const Setting<QString> personSetting{"person"};
const Setting<QString> languageSetting{"window/language"};

} // namespace

Profile::Profile(const QDir& folder, std::uint64_t seed)
    : m_folder(folder), m_settings(folder.filePath("settings.ini")), m_records(folder), m_seeds(seed) {
    connect(&m_records, &Records::playerRenamed, this, [this](const QString& oldName, const QString& newName) {
        if (!person().isSameAs({oldName}))
            return;
        m_settings.set(personSetting, newName);
        m_player.reset();
        emit personChanged();
    });
    // Queued, since the page that deleted the player is still at work.
    connect(&m_records, &Records::playerRemoved, this, &Profile::replaceDeleted, Qt::QueuedConnection);
}

void Profile::open() {
    // Whoever writes there reports it if this fails.
    m_folder.mkpath(".");
    migrateSettings(m_settings, m_records, person());
    m_player.reset();
}

PlayerName Profile::person() const {
    const QString name = m_settings.get(personSetting);
    return name.isEmpty() ? PlayerName::anonymous() : PlayerName{name};
}

const Person& Profile::player() {
    if (!m_player)
        m_player = playerNamed(person());
    return *m_player;
}

QList<Person> Profile::people() {
    if (std::optional<QList<Person>> read = m_records.people())
        m_people = std::move(*read);
    QList<Person> listed = m_people;
    if (std::ranges::none_of(listed, [this](const Person& known) { return person().isSameAs({known.name}); }))
        listed.append(m_player.value_or(
            Person{person().name, Badge::numbered(firstPersonBadge + static_cast<int>(listed.size()))}));
    return listed;
}

Person Profile::playerNamed(const PlayerName& name) {
    const QList<Person> listed = people();
    const auto found =
        std::ranges::find_if(listed, [&name](const Person& known) { return name.isSameAs({known.name}); });
    return found == listed.end() ? Person{name.name} : *found;
}

Person Profile::newcomer() {
    const QList<Person> listed = people();
    const auto firstFree = [&listed](auto part, int count) {
        for (int number = firstPersonBadge; number < firstPersonBadge + count; ++number) {
            const auto has = [&](const Person& known) { return known.badge.*part == Badge::numbered(number).*part; };
            if (std::ranges::none_of(listed, has))
                return number;
        }
        return static_cast<int>(listed.size());
    };
    // A child from whom betting is hidden does not find it again by making a new player.
    return {
        {},
        Badge::numbered(firstFree(&Badge::animal, Badge::animalCount), firstFree(&Badge::colour, Badge::colourCount)),
        hidesBetting()};
}

void Profile::setPerson(const QString& name) {
    if (person().isSameAs({name}))
        return;
    // Else there would be no way back to their unfinished games.
    m_records.enrol(player());
    handOverTo(name);
}

Status Profile::addPlayer(const Person& added) {
    m_records.enrol(player());
    Status stored = m_records.addPerson(added);
    if (stored)
        setPerson(added.name.simplified());
    return stored;
}

Status Profile::editPlayer(const PlayerName& name, const Person& changed) {
    const Person edited{changed.name.simplified(), changed.badge, changed.hidesBetting};
    if (Status renamed = edited.name == name.name ? Success{} : m_records.rename(name, edited.name); !renamed)
        return renamed;
    m_records.describe(edited);
    if (person().isSameAs({edited.name})) {
        m_player = edited;
        emit personChanged();
    }
    return Success{};
}

void Profile::handOverTo(const QString& name) {
    emit personLeaving();
    m_settings.set(personSetting, name);
    m_player.reset();
    emit personChanged();
}

void Profile::replaceDeleted(const PlayerName& deleted) {
    if (person().isSameAs(deleted))
        handOverTo(m_records.people().value_or(QList<Person>()).value(0).name);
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

void Profile::setHidesBetting(bool hides) {
    // With the name unchanged, nothing can be refused.
    std::ignore = editPlayer(person(), {person().name, player().badge, hides});
}

} // namespace parlor

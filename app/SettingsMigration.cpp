#include "app/SettingsMigration.h"

#include "models/common/Settings.h"
#include "models/records/StoredState.h"

namespace parlor {

namespace {

constexpr int settingsVersion = 2;
constexpr Setting<int> versionSetting{"version"};

/// Version 1 named even the person's own tree by its whole path, in a data folder that may have moved since.
QVariantMap withOwnTreeUnnamed(QVariantMap round) {
    const QFileInfo tree(round["file"].toString());
    if (tree.fileName() == "questions.txt" && (!tree.exists() || tree.dir().exists("settings.ini")))
        round["file"] = tree.fileName();
    return round;
}

} // namespace

void migrateSettings(Settings& settings, Records& records, const PlayerName& person) {
    if (settings.get(versionSetting) >= settingsVersion)
        return;
    const QVariantMap old = settings.below({});
    QStringList movedKeys;
    const auto take = [&](const QString& key) {
        if (old.contains(key))
            movedKeys.append(key);
        return old.value(key);
    };
    const auto offer = [&](const QString& name, const QString& json) { StoredJson(records, name, person).offer(json); };

    for (const QString group : {"connect4/setup", "connect4/game", "guess"}) {
        const QVariantMap fields = settings.below(group + '/');
        for (const QString& key : fields.keys())
            take(group + '/' + key);
        if (!fields.isEmpty())
            offer(group, StoredJson::toJson(fields));
    }
    if (const QVariant hand = take("table/hand"); hand.isValid())
        offer("table", hand.toString());
    if (const QVariant hand = take("table/unreadableHand"); hand.isValid())
        offer("table.unreadable", hand.toString());
    if (const QVariant round = take("questions/round"); round.isValid())
        offer("questions/round", StoredJson::toJson(withOwnTreeUnnamed(round.toMap())));
    const QVariantMap advisor{{"payTable", take("poker/payTable")},
                              {"practice", take("poker/practice")},
                              {"hand", take("poker/advisorHand")}};
    if (std::ranges::any_of(advisor, &QVariant::isValid))
        offer("advisor", StoredJson::toJson(advisor));
    if (take("window/hideBetting").toBool()) {
        // It held for everyone, so nobody is shown betting who was not before.
        records.enrol({person.name});
        records.hideBettingFromAll();
    }

    const auto finish = [&settings, movedKeys] {
        for (const QString& key : movedKeys)
            settings.remove(key);
        settings.set(versionSetting, settingsVersion);
    };
    if (movedKeys.isEmpty())
        finish();
    else
        records.database().keep([] {}, finish);
}

} // namespace parlor

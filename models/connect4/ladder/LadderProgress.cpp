#include "models/connect4/ladder/LadderProgress.h"

namespace parlor {

int LadderProgress::highestBeaten(const QString& person) const {
    return m_beaten.value(PlayerName::keyOf(person));
}

void LadderProgress::count(const LadderWin& win) {
    if (!win.wasHelped)
        raise(win.person, win.rung);
}

void LadderProgress::rename(const QString& oldName, const QString& newName) {
    raise(newName, m_beaten.take(PlayerName::keyOf(oldName)));
}

void LadderProgress::forget(const QString& person) {
    m_beaten.remove(PlayerName::keyOf(person));
}

QVariantMap LadderProgress::toMap() const {
    QVariantMap map;
    for (const auto& [person, rung] : m_beaten.asKeyValueRange())
        map[person] = rung;
    return map;
}

Result<LadderProgress> LadderProgress::fromMap(const QVariantMap& map) {
    LadderProgress progress;
    for (const auto& [person, stored] : map.asKeyValueRange()) {
        const int rung = stored.toInt();
        if (rung < 1 || rung > topRung)
            return Failure{tr("The ladder has no rung %1.").arg(stored.toString())};
        progress.raise(person, rung);
    }
    return progress;
}

void LadderProgress::raise(const QString& person, int rung) {
    if (rung > highestBeaten(person))
        m_beaten[PlayerName::keyOf(person)] = rung;
}

} // namespace parlor

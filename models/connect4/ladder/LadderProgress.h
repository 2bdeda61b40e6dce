#pragma once

#include "models/connect4/ladder/LadderWin.h"

namespace parlor {

/// How far each person has climbed the ladder.
class LadderProgress {
    Q_DECLARE_TR_FUNCTIONS(LadderProgress)

public:
    /// The highest rung whose opponent the person has beaten without help; 0 for none.
    int highestBeaten(const QString& person) const;
    /// Nobody ever moves down.
    void count(const LadderWin& win);

    void rename(const QString& oldName, const QString& newName);
    void forget(const QString& person);

    /// The form in which it is stored.
    QVariantMap toMap() const;
    static Result<LadderProgress> fromMap(const QVariantMap& map);

private:
    void raise(const QString& person, int rung);

    QMap<QString, int> m_beaten; ///< by PlayerName::keyOf()
};

} // namespace parlor

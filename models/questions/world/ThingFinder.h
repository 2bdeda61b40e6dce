#pragma once

#include "models/questions/world/World.h"

#include <vector>

namespace parlor {

/// Finds things by what a person types. Articles, letter case, accents, spaces and hyphens make no difference. Each
/// list gives a thing once: the closest first, and of equally close ones the best known.
class ThingFinder {
public:
    struct Match {
        int thing = 0;
        QString name; ///< the one of its names that matched
        bool isMainName = false;
    };

    ThingFinder(const World& world, WorldLanguage language);

    /// What two texts have in common if they are the same name.
    static QString keyOf(const QString& text, WorldLanguage language);

    /// The things that have this name; "bat" names two.
    QList<Match> named(const QString& text) const;
    /// Those, or else the things whose names are a small misspelling away.
    QList<Match> meant(const QString& text) const;
    /// For a name that is half typed: the names that begin or go on like this, then the misspelt ones.
    QList<Match> completions(const QString& text, int most) const;

private:
    struct Entry {
        QString key;
        Match match;
    };

    /// `distance` gives a negative number for a key that does not match.
    template <typename Distance>
    QList<Match> closest(const Distance& distance) const;

    WorldLanguage m_language;
    std::vector<Entry> m_entries; ///< main names first, by tier
};

} // namespace parlor

#pragma once

#include "models/questions/tree/QuestionTree.h"
#include "models/questions/world/ThingFinder.h"

namespace parlor {

/// What the World can tell about the answers of a tree.
class TreeAdviser {
public:
    explicit TreeAdviser(WorldLanguage language) : m_language(language), m_finder(*m_world, language) {}

    /// The answer with the article that it has or takes; nothing if that is not known.
    std::optional<ThingName> nameOf(const QString& answer) const;
    /// Questions that tell `object` from `rival`, the clearest first; none unless the World knows both.
    QList<Lesson> lessonsFor(const QString& object, const QString& rival, int most) const;

private:
    std::shared_ptr<const World> m_world = shippedWorld();
    WorldLanguage m_language;
    ThingFinder m_finder;
};

} // namespace parlor

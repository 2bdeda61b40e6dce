#pragma once

#include "models/questions/world/World.h"

namespace parlor {

/// Finds the World's questions by a few of their words. A word counts for more, the fewer questions have it, and may
/// be half typed, inflected or slightly misspelt.
class QuestionFinder {
public:
    struct Match {
        NodeId question = noNode;
        bool hasEveryWord = false;
    };

    QuestionFinder(const World& world, WorldLanguage language);

    /// The best first.
    QList<Match> find(const QString& text) const;

private:
    QList<QStringList> m_words;
};

} // namespace parlor

#pragma once

#include "models/questions/world/ThingFinder.h"

namespace parlor {

/// Finds what a player means to ask by a few typed words: one of the World's questions, or a thing to guess. A word
/// counts for more, the fewer questions have it, and may be half typed, inflected or slightly misspelt.
class TurnFinder {
public:
    TurnFinder(const World& world, WorldLanguage language);

    /// Topics, the likeliest first.
    QList<NodeId> find(const QString& text) const;

private:
    struct Questions {
        QList<NodeId> withEveryWord;
        QList<NodeId> withSomeWords;
    };

    Questions questionsFor(const QStringList& typedWords) const;
    /// The words without the "is it" with which many questions begin.
    QString withoutOpening(const QStringList& typedWords) const;
    QList<NodeId> topicsOf(const QList<ThingFinder::Match>& matches) const;

    ThingFinder m_things;
    QList<QStringList> m_words; ///< of each question
};

} // namespace parlor

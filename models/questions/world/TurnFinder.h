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
    /// The words without the "is it" with which many questions begin, or the "吗" with which they end.
    QStringList heartOf(QStringList words) const;
    QList<NodeId> topicsOf(const QList<ThingFinder::Match>& matches) const;

    ThingFinder m_things;
    QList<QStringList> m_texts; ///< each question's words
    QList<QStringList> m_words; ///< and all that find it
};

} // namespace parlor

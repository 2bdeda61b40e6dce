#include "models/questions/world/TurnFinder.h"

#include "models/questions/world/Spelling.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace parlor {

namespace {

constexpr qsizetype mostTypedWords = 16;
/// A word that one question in this many has, or more, is only part of the grammar.
constexpr double commonness = 12;
constexpr int mostCompletions = 8;

/// From 1 for the same word to 0 for another.
double likeness(const QString& typed, const QString& word) {
    if (typed == word)
        return 1;
    if (typed.size() >= 2 && word.startsWith(typed))
        return 0.8;
    if (word.size() >= 3 && typed.startsWith(word) && typed.size() <= word.size() + 3)
        return 0.7;
    const int most = forgivableSlips(typed.size() - 1);
    return slipsBetween(typed, word, most) <= most ? 0.6 : 0;
}

} // namespace

TurnFinder::TurnFinder(const World& world, WorldLanguage language) : m_things(world, language) {
    for (const WorldQuestion& question : world.questions) {
        // A key is an English word for its question, and often another one: "manmade", "venom".
        m_texts.append(plainWords(question.text.in(language)));
        m_words.append(m_texts.last() + plainWords(language == WorldLanguage::English ? question.key : QString()));
    }
}

QList<NodeId> TurnFinder::find(const QString& text) const {
    const QStringList words = plainWords(text).mid(0, mostTypedWords);
    const Questions questions = questionsFor(words);
    const QStringList heart = heartOf(words);
    const QString name = heart.join(u' ');
    const QList<NodeId> named = topicsOf(m_things.named(text) + m_things.named(name));
    // "fish" may be a question or a thing. "Is it a car" is the thing, though a question has each of its words.
    QList<NodeId> leading = questions.withEveryWord.mid(0, 1);
    leading.removeIf([&](NodeId question) {
        return heart == words ? !m_words[question].contains(words.last()) : heartOf(m_texts[question]) != heart;
    });
    const QList<NodeId> all = leading + named + questions.withEveryWord + topicsOf(m_things.meant(name)).mid(0, 1) +
                              questions.withSomeWords.mid(0, 2) +
                              topicsOf(m_things.completions(name, mostCompletions)) + questions.withSomeWords;
    QList<NodeId> topics;
    for (const NodeId topic : all) {
        if (!topics.contains(topic))
            topics.append(topic);
    }
    return topics;
}

TurnFinder::Questions TurnFinder::questionsFor(const QStringList& typedWords) const {
    const auto count = static_cast<int>(m_words.size());
    std::vector<double> scores(count);
    std::vector<bool> hasRareWord(count);
    std::vector<bool> lacksRareWord(count);
    for (const QString& typed : typedWords) {
        std::vector<double> fits(count);
        for (int question = 0; question < count; ++question) {
            for (const QString& word : m_words[question])
                fits[question] = std::max(fits[question], likeness(typed, word));
        }
        const auto holders = static_cast<double>(std::ranges::count_if(fits, [](double fit) { return fit > 0; }));
        const double worth = std::log(count / std::max(holders, 1.0));
        for (int question = 0; question < count; ++question) {
            scores[question] += worth * fits[question];
            if (holders * commonness < count)
                (fits[question] > 0 ? hasRareWord : lacksRareWord)[question] = true;
        }
    }
    std::vector<NodeId> ranked(count);
    std::iota(ranked.begin(), ranked.end(), 0);
    // Of two questions with the same words, the shorter has fewer others.
    std::ranges::stable_sort(ranked, {}, [&](NodeId id) { return std::pair(-scores[id], m_words[id].size()); });
    Questions questions;
    for (const NodeId question : ranked) {
        if (!lacksRareWord[question] && scores[question] > 0)
            questions.withEveryWord.append(question);
        else if (hasRareWord[question])
            questions.withSomeWords.append(question);
    }
    return questions;
}

QStringList TurnFinder::heartOf(QStringList words) const {
    const auto isCommon = [this](const QString& word) {
        const auto holders = std::ranges::count_if(m_words, [&](const QStringList& of) { return of.contains(word); });
        return static_cast<double>(holders) * commonness >= static_cast<double>(m_words.size());
    };
    while (words.size() > 1 && isCommon(words.first()))
        words.removeFirst();
    while (words.size() > 1 && isCommon(words.last()))
        words.removeLast();
    return words;
}

QList<NodeId> TurnFinder::topicsOf(const QList<ThingFinder::Match>& matches) const {
    QList<NodeId> topics;
    for (const ThingFinder::Match& match : matches)
        topics.append(static_cast<NodeId>(m_words.size()) + match.thing);
    return topics;
}

} // namespace parlor

#include "models/questions/world/QuestionFinder.h"

#include "models/questions/world/Spelling.h"

#include <algorithm>
#include <cmath>

namespace parlor {

namespace {

constexpr qsizetype mostTypedWords = 16;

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

QuestionFinder::QuestionFinder(const World& world, WorldLanguage language) {
    for (const WorldQuestion& question : world.questions) {
        // A key is an English word for its question, and often another one: "manmade", "venom".
        const QString key = language == WorldLanguage::English ? question.key : QString();
        m_words.append(plainWords(question.text.in(language) + u' ' + key));
    }
}

QList<QuestionFinder::Match> QuestionFinder::find(const QString& text) const {
    const auto count = static_cast<int>(m_words.size());
    const double commonWorth = std::log(12.0);
    std::vector<double> scores(count);
    std::vector<bool> hasRareWord(count);
    std::vector<bool> lacksRareWord(count);
    for (const QString& typed : plainWords(text).mid(0, mostTypedWords)) {
        std::vector<double> fits(count);
        for (int question = 0; question < count; ++question) {
            for (const QString& word : m_words[question])
                fits[question] = std::max(fits[question], likeness(typed, word));
        }
        const auto holders = static_cast<double>(std::ranges::count_if(fits, [](double fit) { return fit > 0; }));
        const double worth = std::log(count / std::max(holders, 1.0));
        for (int question = 0; question < count; ++question) {
            scores[question] += worth * fits[question];
            if (worth > commonWorth)
                (fits[question] > 0 ? hasRareWord : lacksRareWord)[question] = true;
        }
    }
    QList<Match> matches;
    for (int question = 0; question < count; ++question) {
        if (hasRareWord[question] || (!lacksRareWord[question] && scores[question] > 0))
            matches.append({question, !lacksRareWord[question]});
    }
    // Of two questions with the same words, the shorter has fewer others.
    std::ranges::stable_sort(matches, {}, [&](const Match& match) {
        return std::pair(-scores[match.question], m_words[match.question].size());
    });
    return matches;
}

} // namespace parlor

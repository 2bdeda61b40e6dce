#pragma once

#include "models/questions/RoundTurn.h"

#include <QStringList>

#include <array>
#include <memory>
#include <optional>

namespace parlor {

/// In the order of the World's columns of text.
enum class WorldLanguage { English, German, Spanish, French, Chinese };
constexpr std::array worldLanguageCodes{"en", "de", "es", "fr", "zh"};
/// The language of a code such as "de" or "zh_CN", if the World speaks it.
std::optional<WorldLanguage> worldLanguageOf(const QString& code);

/// In the order of Reply: how the World's text, its table and the console write each.
constexpr std::array replyCodes{"y", "py", "?", "pn", "n"};
std::optional<Reply> replyOfCode(QStringView code);

/// How often people say yes, of a thing that has this reply in the table.
constexpr double chanceOfYes(Reply known) {
    constexpr std::array chances{0.95, 0.75, 0.5, 0.25, 0.05};
    return chances[static_cast<std::size_t>(known)];
}

template <typename T>
struct InEachLanguage : std::array<T, worldLanguageCodes.size()> {
    const T& in(WorldLanguage language) const { return this->at(static_cast<std::size_t>(language)); }
};

/// What a thing is called in one language.
struct ThingName {
    QString article; ///< with its space, as it stands in "Is it an owl?"; empty for "milk" and "Cinderella"
    QString word;    ///< "owl", "bat (animal)"
    bool isPlural = false;
    QStringList others;

    /// Takes the article, if there is one, from the front of `text`.
    static ThingName of(QStringView text, WorldLanguage language);
    QString withArticle() const { return article + word; }
};

struct WorldQuestion {
    QString key;
    InEachLanguage<QString> text;
};

struct Kind {
    QString path; ///< "animals/birds"
    InEachLanguage<QString> title;

    bool holds(const QString& otherPath) const;
};

struct Thing {
    static constexpr int lastTier = 3;

    QString key; ///< what lessons are stored under: the English name
    InEachLanguage<ThingName> name;
    QString kind; ///< its path
    int tier = 1; ///< 1 for what a child thinks of first
    bool isTaught = false;
    /// One for each question. Probably stands for "usually", DontKnow for "it depends" and ProbablyNot for "seldom".
    QList<Reply> replies;
    QString file; ///< with the line, where the World's text describes it
    int line = 0;
};

/// Every thing's reply to every question. A round names a question by its place, and a thing by the number after those.
struct World {
    QList<WorldQuestion> questions;
    QList<Kind> kinds; ///< those that have a title, which a person can choose from
    QList<Thing> things;

    bool isQuestion(NodeId topic) const { return topic < questions.size(); }
    NodeId topicOfThing(int thing) const { return static_cast<NodeId>(questions.size()) + thing; }
    int thingOfTopic(NodeId topic) const { return topic - static_cast<int>(questions.size()); }
    const Thing& thingAt(NodeId topic) const { return things[thingOfTopic(topic)]; }
    /// A question's text, or a thing's name without its article.
    const QString& textOf(NodeId topic, WorldLanguage language) const {
        return isQuestion(topic) ? questions[topic].text.in(language) : thingAt(topic).name.in(language).word;
    }

    /// A topic as it is stored, which outlasts a new edition of the World. A question's ends in "?".
    QString keyOf(NodeId topic) const;
    /// noNode for a key that this edition does not have.
    NodeId topicOf(QStringView key) const;

    /// The things of a kind, or of any if it is empty, down to a tier; the best known first.
    QList<int> thingsOf(const QString& kind, int lastTier = Thing::lastTier) const;
};

/// The World that comes with the program, read when it is first asked for.
std::shared_ptr<const World> shippedWorld();

} // namespace parlor

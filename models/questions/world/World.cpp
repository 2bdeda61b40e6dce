#include "models/questions/world/World.h"

#include "models/questions/world/WorldText.h"

#include <algorithm>

namespace parlor {

std::optional<WorldLanguage> worldLanguageOf(const QString& code) {
    const QString language = code.toLower().replace(u'-', u'_').section(u'_', 0, 0);
    for (std::size_t place = 0; place < worldLanguageCodes.size(); ++place) {
        if (language == QLatin1String(worldLanguageCodes.at(place)))
            return static_cast<WorldLanguage>(place);
    }
    return std::nullopt;
}

std::optional<Reply> replyOfCode(QStringView code) {
    for (std::size_t place = 0; place < replyCodes.size(); ++place) {
        if (code == QLatin1String(replyCodes.at(place)))
            return static_cast<Reply>(place);
    }
    return std::nullopt;
}

ThingName ThingName::of(QStringView text, WorldLanguage language) {
    static const InEachLanguage<QStringList> articles{{
        QStringList{"a ", "an ", "the ", "some "},
        {"ein ", "eine ", "der ", "die ", "das "},
        {"un ", "una ", "unos ", "unas ", "el ", "la ", "los ", "las "},
        {"un ", "une ", "des ", "du ", "de la ", "de l'", "de l’", "le ", "la ", "les ", "l'", "l’"},
        {},
    }};
    for (const QString& article : articles.in(language)) {
        if (text.startsWith(article))
            return {article, text.sliced(article.size()).toString(), false, {}};
    }
    return {{}, text.toString(), false, {}};
}

bool Kind::holds(const QString& otherPath) const {
    return otherPath.startsWith(path) && (otherPath.size() == path.size() || otherPath[path.size()] == u'/');
}

QString World::keyOf(NodeId topic) const {
    return isQuestion(topic) ? questions[topic].key + u'?' : thingAt(topic).key;
}

NodeId World::topicOf(QStringView key) const {
    if (key.endsWith(u'?')) {
        const auto question = std::ranges::find(questions, key.chopped(1), &WorldQuestion::key);
        if (question != questions.end())
            return static_cast<NodeId>(question - questions.begin());
    }
    const auto thing = std::ranges::find(things, key, &Thing::key);
    return thing == things.end() ? noNode : topicOfThing(static_cast<int>(thing - things.begin()));
}

QList<int> World::thingsOf(const QString& kind, int lastTier) const {
    const Kind wanted{kind, {}};
    QList<int> found;
    for (int thing = 0; thing < things.size(); ++thing) {
        if (things[thing].tier <= lastTier && (kind.isEmpty() || wanted.holds(things[thing].kind)))
            found.append(thing);
    }
    std::ranges::stable_sort(found, {}, [this](int thing) { return things[thing].tier; });
    return found;
}

std::shared_ptr<const World> shippedWorld() {
    static const auto world = std::make_shared<const World>(*readWorld(QDir(QStringLiteral(":/world"))));
    return world;
}

} // namespace parlor

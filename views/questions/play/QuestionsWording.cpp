#include "views/questions/play/QuestionsWording.h"

#include <QLocale>

namespace parlor {

WorldLanguage QuestionsWording::language() {
    //: The code of this language's column in the World: en, de, es, fr or zh.
    return worldLanguageOf(tr("en")).value_or(WorldLanguage::English);
}

QString QuestionsWording::replyName(Reply reply) {
    return QStringList{tr("Yes"), tr("Probably"), tr("Don't know"), tr("Probably not"), tr("No")}.at(
        static_cast<int>(reply));
}

QString QuestionsWording::knownReplyName(Reply reply) {
    return QStringList{tr("Yes"), tr("Usually"), tr("It depends"), tr("Seldom"), tr("No")}.at(static_cast<int>(reply));
}

QString QuestionsWording::replyKey(Reply reply) {
    return QStringList{tr("Y", "the key for yes"), tr("P", "the key for probably"), tr("D", "the key for don't know"),
                       tr("U", "the key for probably not (unlikely)"), tr("N", "the key for no")}
        .at(static_cast<int>(reply));
}

QString QuestionsWording::guess(const ThingName& name) {
    return (name.isPlural ? tr("Are they %1?") : tr("Is it %1?")).arg(name.withArticle());
}

QString QuestionsWording::quotedGuess(const QString& name) {
    return tr("Is it “%1”?").arg(name);
}

QString QuestionsWording::prompt(const World& world, NodeId topic) {
    if (world.isQuestion(topic))
        return world.textOf(topic, language());
    const ThingName& name = world.thingAt(topic).name.in(language());
    return world.thingAt(topic).isTaught && name.article.isEmpty() ? quotedGuess(name.word) : guess(name);
}

QString QuestionsWording::numbered(int place, const QString& prompt) {
    return tr("%1. %2").arg(QLocale().toString(place + 1), prompt);
}

QString QuestionsWording::match(const ThingFinder::Match& match, const QString& ownName) {
    return match.isMainName ? ownName : tr("%1 (%2)").arg(match.name, ownName);
}

QString QuestionsWording::lesson(const Lesson& lesson) {
    //: A question, a thing, and its reply: "Can it fly? (owl: Yes)"
    return tr("%1 (%2: %3)").arg(lesson.question, lesson.object, lesson.objectIsYes ? tr("Yes") : tr("No"));
}

QString QuestionsWording::percent(double share) {
    // It is never certain, nor is an answer that it names impossible.
    return tr("%1%").arg(QLocale().toString(std::clamp(100 * share, 0.1, 99.0), 'f', share < 0.01 ? 1 : 0));
}

} // namespace parlor

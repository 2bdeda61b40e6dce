#include "models/questions/world/TreeAdviser.h"

#include <algorithm>
#include <cmath>

namespace parlor {

namespace {

constexpr qsizetype longestKnownName = 100;

} // namespace

std::optional<ThingName> TreeAdviser::nameOf(const QString& answer) const {
    if (answer.size() > longestKnownName)
        return std::nullopt;
    const QString article = ThingName::of(answer.toLower(), m_language).article;
    if (!article.isEmpty())
        return ThingName{article, answer.sliced(article.size()), false, {}};
    const QList<ThingFinder::Match> matches = m_finder.named(answer);
    if (matches.isEmpty())
        return std::nullopt;
    const ThingName& known = m_world->things[matches.first().thing].name.in(m_language);
    if (matches.first().isMainName)
        return ThingName{known.article, answer, known.isPlural, {}};
    // Another name may have another gender, or be a plural or a proper name; only English's "a" carries over.
    const bool isCountable = m_language == WorldLanguage::English && known.article.startsWith(u'a') &&
                             answer.front().isLower() && !answer.endsWith(u's') && !answer.endsWith(u"ing");
    if (!isCountable)
        return std::nullopt;
    return ThingName{QStringView(u"aeio").contains(answer.front()) ? "an " : "a ", answer, false, {}};
}

QList<Lesson> TreeAdviser::lessonsFor(const QString& object, const QString& rival, int most) const {
    const QList<ThingFinder::Match> objects = m_finder.named(object.left(longestKnownName));
    const QList<ThingFinder::Match> rivals = m_finder.named(rival.left(longestKnownName));
    if (objects.isEmpty() || rivals.isEmpty())
        return {};
    const QList<Reply>& ours = m_world->things[objects.first().thing].replies;
    const QList<Reply>& theirs = m_world->things[rivals.first().thing].replies;
    const auto agreement = [&](NodeId question) { return leaningOf(ours[question]) * leaningOf(theirs[question]); };
    QList<NodeId> parting;
    for (NodeId question = 0; m_world->isQuestion(question); ++question) {
        if (agreement(question) < 0)
            parting.append(question);
    }
    std::ranges::stable_sort(parting, {}, agreement);
    QList<Lesson> lessons;
    for (const NodeId question : parting.mid(0, most))
        lessons.append({object, m_world->textOf(question, m_language), leaningOf(ours[question]) > 0});
    return lessons;
}

} // namespace parlor

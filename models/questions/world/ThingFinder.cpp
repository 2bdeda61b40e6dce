#include "models/questions/world/ThingFinder.h"

#include "models/questions/world/Spelling.h"

#include <QSet>

#include <algorithm>

namespace parlor {

ThingFinder::ThingFinder(const World& world, WorldLanguage language) : m_language(language) {
    const auto add = [this](const Match& match) {
        m_entries.push_back({keyOf(match.name, m_language), match});
        // Nobody types the "(animal)" of "bat (animal)".
        for (const QChar bracket : QStringView(u"(（")) {
            if (const qsizetype place = match.name.indexOf(bracket); place > 0)
                m_entries.push_back({keyOf(match.name.first(place), m_language), match});
        }
    };
    const QList<int> things = world.thingsOf({});
    for (const int thing : things)
        add({thing, world.things[thing].name.in(language).word, true});
    for (const int thing : things) {
        for (const QString& other : world.things[thing].name.in(language).others)
            add({thing, other, false});
    }
}

QString ThingFinder::keyOf(const QString& text, WorldLanguage language) {
    return plainWords(ThingName::of(text.simplified().toLower(), language).word).join(QString());
}

template <typename Distance>
QList<ThingFinder::Match> ThingFinder::closest(const Distance& distance) const {
    std::vector<std::pair<int, const Match*>> found;
    for (const Entry& entry : m_entries) {
        if (const int away = distance(entry.key); away >= 0)
            found.emplace_back(away, &entry.match);
    }
    std::ranges::stable_sort(found, {}, &std::pair<int, const Match*>::first);
    QList<Match> matches;
    QSet<int> listed;
    for (const auto& [away, match] : found) {
        if (!listed.contains(match->thing))
            matches.append(*match);
        listed.insert(match->thing);
    }
    return matches;
}

QList<ThingFinder::Match> ThingFinder::named(const QString& text) const {
    return closest([typed = keyOf(text, m_language)](const QString& key) { return key == typed ? 0 : -1; });
}

QList<ThingFinder::Match> ThingFinder::meant(const QString& text) const {
    if (QList<Match> exact = named(text); !exact.isEmpty())
        return exact;
    const QString typed = keyOf(text, m_language);
    return closest([&typed, most = forgivableSlips(typed.size())](const QString& key) {
        const int slips = slipsBetween(typed, key, most);
        return slips <= most ? slips : -1;
    });
}

QList<ThingFinder::Match> ThingFinder::completions(const QString& text, int most) const {
    const QString typed = keyOf(text, m_language);
    if (typed.isEmpty())
        return {};
    const bool isTelling = typed.size() >= 4 || m_language == WorldLanguage::Chinese;
    const auto distance = [&typed, isTelling, mostSlips = forgivableSlips(typed.size())](const QString& key) {
        if (key.startsWith(typed))
            return key.size() == typed.size() ? 0 : 1;
        if (isTelling && key.contains(typed))
            return 2;
        const int slips = slipsBetween(typed, key, mostSlips);
        return slips <= mostSlips ? 2 + slips : -1;
    };
    return closest(distance).mid(0, most);
}

} // namespace parlor

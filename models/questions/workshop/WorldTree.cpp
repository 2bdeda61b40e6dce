#include "models/questions/workshop/WorldTree.h"

#include <QRegularExpression>
#include <QSet>

#include <map>
#include <numeric>

namespace parlor {

namespace {

/// A bird is a poor answer beside a robin and a duck. The World has a question for each such general thing.
QSet<QString> generalThings(const World& world) {
    const QString opening = "Is it ";
    QSet<QString> names;
    for (const WorldQuestion& question : world.questions) {
        if (const QString& text = question.text.in(WorldLanguage::English); text.startsWith(opening))
            names.insert(text.sliced(opening.size()).chopped(1));
    }
    return names;
}

/// Thirty animals should not all be birds, just because birds come first.
QList<int> bestKnownThings(const World& world, const WorldTreeOrder& order) {
    QList<int> things = world.thingsOf(order.kind);
    std::map<std::pair<int, QString>, QList<int>> groups;
    const QSet<QString> general = generalThings(world);
    for (const int place : std::as_const(things)) {
        const Thing& thing = world.things[place];
        const bool isGeneral = general.contains(thing.name.in(WorldLanguage::English).withArticle());
        groups[{isGeneral ? Thing::lastTier + 1 : thing.tier, thing.kind}].append(place);
    }
    std::vector<std::pair<int, double>> ranks(world.things.size());
    for (const auto& [group, members] : groups) {
        for (int place = 0; place < members.size(); ++place)
            ranks[members[place]] = {group.first, (place + 0.5) / static_cast<double>(members.size())};
    }
    std::ranges::stable_sort(things, {}, [&ranks](int thing) { return ranks[thing]; });
    return things.mid(0, order.size);
}

/// Without a remark such as that of "bat (animal)", unless another of them would then have the same name.
QStringList shortNamesOf(const World& world, const QList<int>& things, WorldLanguage language) {
    static const QRegularExpression remark(R"(\s*[(（].*)");
    QStringList names;
    QHash<QString, int> uses;
    for (const int thing : things) {
        names.append(world.things[thing].name.in(language).word);
        ++uses[QString(names.last()).remove(remark)];
    }
    for (QString& name : names) {
        if (const QString bare = QString(name).remove(remark); uses.value(bare) == 1)
            name = bare;
    }
    return names;
}

/// The firmest first, since the builder takes the first of equally good questions.
std::vector<int> questionsByFirmness(const World& world, const QList<int>& things) {
    std::vector<double> doubts(world.questions.size());
    for (const int thing : things) {
        for (int question = 0; question < world.questions.size(); ++question)
            doubts[question] += 1 - std::abs(leaningOf(world.things[thing].replies[question]));
    }
    std::vector<int> questions(doubts.size());
    std::iota(questions.begin(), questions.end(), 0);
    std::ranges::stable_sort(questions, {}, [&doubts](int question) { return doubts[question]; });
    return questions;
}

} // namespace

std::optional<BuiltTree> buildWorldTree(const World& world, const WorldTreeOrder& order, JobControl& control) {
    const QList<int> things = bestKnownThings(world, order);
    const std::vector<int> questions = questionsByFirmness(world, things);
    QStringList texts;
    for (const int question : questions)
        texts.append(world.questions[question].text.in(order.language));
    Traits traits(shortNamesOf(world, things, order.language), texts);
    for (int thing = 0; thing < things.size(); ++thing) {
        for (int question = 0; question < texts.size(); ++question) {
            if (const double leaning = leaningOf(world.things[things[thing]].replies[questions[question]]);
                leaning != 0)
                traits.set(thing, question, leaning > 0 ? Traits::Cell::Yes : Traits::Cell::No);
        }
    }
    // In the tree's language, which need not be the window's.
    const InEachLanguage<const char*> naming{
        {"Is it “%1”?", "Ist es „%1“?", "¿Es «%1»?", "Est-ce « %1 » ?", "是“%1”吗？"}};
    return buildShallowTree(traits, {.maxCopies = 1, .namingQuestion = naming.in(order.language)}, control);
}

} // namespace parlor

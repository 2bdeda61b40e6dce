#include "models/questions/workshop/WorldTree.h"

#include <map>
#include <numeric>

namespace parlor {

namespace {

/// Thirty animals should not all be birds, just because birds come first.
QList<int> bestKnownThings(const World& world, const WorldTreeOrder& order) {
    QList<int> things = world.thingsOf(order.kind);
    std::map<std::pair<int, QString>, QList<int>> groups;
    for (const int thing : std::as_const(things))
        groups[{world.things[thing].tier, world.things[thing].kind}].append(thing);
    std::vector<std::pair<int, double>> ranks(world.things.size());
    for (const auto& [group, members] : groups) {
        for (int place = 0; place < members.size(); ++place)
            ranks[members[place]] = {group.first, (place + 0.5) / static_cast<double>(members.size())};
    }
    std::ranges::stable_sort(things, {}, [&ranks](int thing) { return ranks[thing]; });
    return things.mid(0, order.size);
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
    QStringList names;
    for (const int thing : things)
        names.append(world.things[thing].name.in(order.language).word);
    QStringList texts;
    for (const int question : questions)
        texts.append(world.questions[question].text.in(order.language));
    Traits traits(names, texts);
    for (int thing = 0; thing < things.size(); ++thing) {
        for (int question = 0; question < texts.size(); ++question) {
            if (const double leaning = leaningOf(world.things[things[thing]].replies[questions[question]]); leaning != 0)
                traits.set(thing, question, leaning > 0 ? Traits::Cell::Yes : Traits::Cell::No);
        }
    }
    // In the tree's language, which need not be the window's.
    const InEachLanguage<const char*> naming{{"Is it “%1”?", "Ist es „%1“?", "¿Es «%1»?", "Est-ce « %1 » ?", "是“%1”吗？"}};
    return buildShallowTree(traits, {.maxCopies = 1, .namingQuestion = naming.in(order.language)}, control);
}

} // namespace parlor

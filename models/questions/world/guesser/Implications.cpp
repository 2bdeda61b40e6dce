#include "models/questions/world/guesser/Implications.h"

#include <algorithm>
#include <bit>

namespace parlor {

namespace {

/// A teddy bear has fur, and yet "not alive" settles "Does it have fur?".
constexpr double mostExceptions = 0.015;
/// Without this, any reply would settle a question to which few things say yes.
constexpr double leastContrast = 12;

} // namespace

Implications::Implications(const World& world) {
    const Side empty{std::vector<std::uint64_t>(world.things.size() / 64 + 1), 0};
    m_sides.assign(world.questions.size(), {empty, empty});
    for (qsizetype thing = 0; thing < world.things.size(); ++thing) {
        auto sides = m_sides.begin();
        for (const Reply reply : world.things[thing].replies) {
            Side& side = (*sides++)[reply < Reply::DontKnow ? 1 : 0];
            if (reply != Reply::DontKnow) {
                side.things[thing / 64] |= std::uint64_t{1} << (thing % 64);
                ++side.count;
            }
        }
    }
}

bool Implications::settles(const RoundTurn& turn, NodeId question) const {
    if (turn.node >= std::ssize(m_sides) || (turn.reply != Reply::Yes && turn.reply != Reply::No))
        return false;
    const std::size_t said = turn.reply == Reply::Yes ? 1 : 0;
    return std::ranges::any_of(m_sides[question], [&](const Side& answer) {
        const double exceptions = m_sides[turn.node][said].shareOn(answer);
        return exceptions <= mostExceptions &&
               exceptions * leastContrast < m_sides[turn.node][1 - said].shareOn(answer);
    });
}

double Implications::Side::shareOn(const Side& other) const {
    int both = 0;
    for (std::size_t word = 0; word < things.size(); ++word)
        both += std::popcount(things[word] & other.things[word]);
    return both / static_cast<double>(std::max(count, 1));
}

} // namespace parlor

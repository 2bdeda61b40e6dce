#include "models/questions/workshop/Lookahead.h"

#include <algorithm>
#include <bit>

namespace parlor {

namespace {

constexpr std::size_t questionsTried = 6;

/// The sum of the answers' depths in an even tree.
int leastTotalDepth(int answers) {
    const int levels = static_cast<int>(std::bit_width(static_cast<unsigned>(answers - 1)));
    return answers * (levels + 1) - (1 << levels);
}

} // namespace

Lookahead::Lookahead(const Traits& traits, std::span<const int> things, std::span<const int> questions)
    : m_all(~Things{0} >> (maxThings - things.size())), m_questions(questions.size()) {
    for (std::size_t thing = 0; thing < things.size(); ++thing) {
        for (std::size_t place = 0; place < questions.size(); ++place) {
            const auto cell = static_cast<Things>(traits.at(things[thing], questions[place]));
            m_questions[place].yes |= (cell & 1) << thing;
            m_questions[place].no |= (cell >> 1) << thing;
        }
    }
}

int Lookahead::best() const {
    const int count = std::popcount(m_all);
    std::vector<std::pair<int, int>> byEvenness;
    for (int place = 0; const Sides& sides : m_questions) {
        if ((sides.yes | sides.no) == m_all)
            byEvenness.emplace_back(std::abs(count - 2 * std::popcount(sides.yes)), place);
        ++place;
    }
    const auto tried = static_cast<std::ptrdiff_t>(std::min(questionsTried, byEvenness.size()));
    std::ranges::partial_sort(byEvenness, byEvenness.begin() + tried);
    std::pair found(std::numeric_limits<int>::max(), 0);
    for (const auto& [gap, place] : std::span(byEvenness).first(tried)) {
        const int depth = count + totalDepth(m_questions[place].yes) + totalDepth(m_questions[place].no);
        if (depth < found.first)
            found = {depth, place};
        if (depth == leastTotalDepth(count))
            break;
    }
    return found.second;
}

/// The sum of the depths if the most even question is taken each time.
int Lookahead::totalDepth(Things things) const {
    const int count = std::popcount(things);
    if (count <= 3)
        return leastTotalDepth(count);
    Things evenest = 0;
    int leastGap = count;
    for (const Sides& sides : m_questions) {
        const Things yes = sides.yes & things;
        if (yes == 0 || (yes | (sides.no & things)) != things)
            continue;
        if (const int gap = std::abs(count - 2 * std::popcount(yes)); gap < leastGap) {
            leastGap = gap;
            evenest = yes;
            if (gap <= 1)
                break;
        }
    }
    if (evenest == 0)
        return count * (count + 1) / 2 - 1;
    return count + totalDepth(evenest) + totalDepth(things & ~evenest);
}

} // namespace parlor

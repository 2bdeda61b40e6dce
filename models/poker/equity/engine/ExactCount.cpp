#include "models/poker/equity/engine/ExactCount.h"

namespace parlor {

ExactCount::ExactCount(const Matchup& matchup, const EquityOrder& order) : m_matchup(matchup), m_order(order) {
    plan(BoardFamily(matchup), 1);
    std::array<int, Card::suitCount> times{};
    for (int suit = 0; suit < Card::suitCount; ++suit) {
        int first = 0;
        while (first < suit && !matchup.treatsAlike(first, suit))
            ++first;
        ++times[first];
    }
    for (int suit = 0; suit < Card::suitCount; ++suit) {
        for (int suitedCards = 3; times[suit] > 0 && suitedCards <= Matchup::fullBoard; ++suitedCards)
            plan(BoardFamily(matchup, suit, suitedCards), times[suit]);
    }
}

void ExactCount::plan(const BoardFamily& family, int times) {
    if (family.mostShapes() == 0)
        return;
    FamilyCount count(m_matchup, family, m_order.depth);
    if (const double steps = count.steps(); steps > 0) {
        m_steps += steps;
        m_families.push_back({std::move(count), times});
    }
}

std::optional<Equities> ExactCount::run(JobControl& control) const {
    const StrengthTables tables(m_matchup);
    std::vector<std::pair<const Family*, FamilyCount::Part>> parts;
    for (const Family& family : m_families) {
        for (const FamilyCount::Part& part : family.count.split(m_order.progressShare * family.count.steps() / m_steps))
            parts.emplace_back(&family, part);
    }
    return m_order.sumOfParts(static_cast<int>(parts.size()), control, [&](int place) {
        const auto& [family, part] = parts[place];
        Equities forAllSuits;
        forAllSuits.add(family->count.count(part, tables, control), family->times);
        return forAllSuits;
    });
}

} // namespace parlor

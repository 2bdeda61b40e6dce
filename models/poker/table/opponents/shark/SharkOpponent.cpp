#include "models/poker/table/opponents/shark/SharkOpponent.h"

#include "models/poker/table/opponents/shark/CounterStrategy.h"

namespace parlor {

MoveMix SharkOpponent::consider(const SeatView& view, Random& random) const {
    KnownRivals known{};
    std::ranges::transform(m_rivals, known.begin(), [](const auto& rival) { return rival ? &rival->notes : nullptr; });
    const bool isInTree = HeadsUpTree::standard().find(view.table) != nullptr;
    const HeadsUpStrategy& strategy = isInTree ? strategyAgainst(view.table.seats[1 - view.seat].chair) : m_expert;
    return ExpertOpponent(strategy).considerKnowing(known, view, random);
}

void SharkOpponent::observe(std::span<const TableState> hands) {
    // A counter costs as much as learning from hundreds of hands, and the notes change ever less.
    constexpr int longestWait = 1000;
    for (const TableState& table : hands) {
        for (int seat = 0; seat < table.seatCount(); ++seat) {
            std::optional<Rival>& known = m_rivals[table.seats[seat].chair];
            Rival& rival = known ? *known : known.emplace(Rival{});
            rival.notes.learn(table, seat, m_expert);
            if (const int seen = rival.notes.tallies().hands; seen >= rival.counterLastsUntil) {
                rival.counter.reset();
                rival.counterLastsUntil = seen + std::min(seen / 4, longestWait);
            }
        }
    }
}

RivalTallies SharkOpponent::talliesOf(int chair) const {
    const std::optional<Rival>& rival = m_rivals.at(chair);
    return rival ? rival->notes.tallies() : RivalTallies{};
}

const HeadsUpStrategy& SharkOpponent::strategyAgainst(int chair) const {
    const std::optional<Rival>& rival = m_rivals[chair];
    if (!rival || rival->notes.trust() == 0)
        return m_expert;
    if (!rival->counter)
        rival->counter = counterStrategy(m_expert, rival->notes);
    return *rival->counter;
}

} // namespace parlor

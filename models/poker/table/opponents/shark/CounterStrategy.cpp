#include "models/poker/table/opponents/shark/CounterStrategy.h"

#include <map>
#include <numeric>

namespace parlor {

namespace {

/// The base's mix, which is hard to exploit, is given up wholly only for a gain of so many chips.
constexpr double gainWorthLeaning = 0.5;

/// One walk of the tree for one seat. `Hands` holds a number for each bucket before the draw, or each strength after
/// it. `reach` weighs the rival's hands by the chance that they come this far; what comes back is what each own hand
/// wins, summed over those weights.
class CounterPlanner {
public:
    CounterPlanner(const HeadsUpStrategy& base, const RivalNotes& rival, int player, std::span<char> weights)
        : m_base(base), m_rival(rival), m_player(player), m_weights(weights) {}

    void plan() {
        ByBucket dealt{};
        std::ranges::transform(m_buckets, dealt.begin(), &BucketOdds::share);
        valuesAt(m_tree.root(), dealt, 1);
    }

private:
    using Node = HeadsUpTree::Node;

    template <typename Hands>
    Hands valuesAt(const Node& node, const Hands& reach, int bets) {
        if (node.phase == TableState::Over)
            return payOff(node, reach);
        return node.player == m_player ? decide(node, reach, bets) : await(node, reach, bets);
    }

    template <typename Hands>
    Hands payOff(const Node& node, const Hands& reach) const {
        const double total = std::accumulate(reach.begin(), reach.end(), 0.0);
        Hands values;
        values.fill((node.player == m_player ? total : -total) * node.stake);
        double weaker = 0;
        for (std::size_t strength = 0; node.showdown && strength < reach.size(); ++strength) {
            values[strength] = (2 * weaker + reach[strength] - total) * node.stake;
            weaker += reach[strength];
        }
        return values;
    }

    template <typename Hands>
    Hands follow(const Node& node, int action, const Hands& reach, int bets) {
        const Node& next = m_tree.after(node, action);
        if constexpr (std::is_same_v<Hands, ByBucket>) {
            if (node.phase == TableState::Drawing)
                m_drawn[node.player] = action;
            if (next.phase == TableState::LastBetting) {
                const ByStrength values = valuesAt(next, BucketOdds::forwards(reach, m_drawn[1 - m_player]), 0);
                return BucketOdds::backwards(values, m_drawn[m_player]);
            }
        }
        return valuesAt(next, reach, node.phase != TableState::Drawing && action == TableMove::Raise ? bets + 1 : bets);
    }

    double rivalChance(const Node& node, int action, int bets, int hand) const {
        if (node.phase == TableState::Drawing)
            return m_rival.chanceToDraw(action, m_buckets[hand]);
        const bool afterDraw = node.phase == TableState::LastBetting;
        const TableEvent::Kind call = node.next[TableMove::Fold] == 0 ? TableEvent::Check : TableEvent::Call;
        const std::array kinds{TableEvent::Fold, call, TableEvent::Raise};
        return m_rival.chanceOf({{afterDraw, 2, bets}, kinds[action]}, afterDraw ? hand : m_buckets[hand].promise);
    }

    /// For each hand. They are the same at many nodes.
    const ByBucket& rivalChances(const Node& node, int action, int bets) {
        const auto [entry, isNew] =
            m_rivalChances.try_emplace({node.phase, bets, node.next[TableMove::Fold] == 0, action});
        for (int hand = 0; isNew && hand < node.bucketCount(); ++hand)
            entry->second[hand] = rivalChance(node, action, bets, hand);
        return entry->second;
    }

    template <typename Hands>
    Hands await(const Node& node, const Hands& reach, int bets) {
        Hands values{};
        for (int action = 0; action < node.actions; ++action) {
            if (node.next[action] == 0)
                continue;
            Hands narrowed;
            std::ranges::transform(reach, rivalChances(node, action, bets), narrowed.begin(), std::multiplies());
            std::ranges::transform(values, follow(node, action, narrowed, bets), values.begin(), std::plus());
        }
        return values;
    }

    template <typename Hands>
    Hands decide(const Node& node, const Hands& reach, int bets) {
        std::array<Hands, HeadsUpTree::maxActions> byAction{};
        for (int action = 0; action < node.actions; ++action) {
            if (node.next[action] != 0)
                byAction[action] = follow(node, action, reach, bets);
        }
        const double total = std::accumulate(reach.begin(), reach.end(), 0.0);
        const double scale = 1 / total;
        Hands values{};
        std::array<double, HeadsUpTree::maxActions> chips{};
        for (int hand = 0; hand < std::ssize(reach); ++hand) {
            for (int action = 0; action < node.actions; ++action)
                chips[action] = byAction[action][hand] * scale;
            values[hand] = total * lean(node, hand, chips);
        }
        return values;
    }

    /// Writes the hand's mix, and gives what it wins.
    double lean(const Node& node, int hand, const std::array<double, HeadsUpTree::maxActions>& chips) {
        const bool draws = node.phase == TableState::Drawing;
        const int last = draws ? m_buckets[hand].largestDraw : node.actions - 1;
        // Where nothing tells the actions apart, as for a hand too rare for BucketOdds, the base stands.
        int best = draws ? m_buckets[hand].usualDraw : int{TableMove::Call};
        const int slot = node.slotOf(hand);
        int total = 0;
        double usual = 0;
        for (int action = 0; action < node.actions; ++action) {
            total += m_base.weight(slot + action);
            usual += m_base.weight(slot + action) * chips[action];
            if (action <= last && node.next[action] != 0 && chips[action] > chips[best])
                best = action;
        }
        const double scale = 1.0 / std::max(1, total);
        usual *= scale;
        // Where the training never came, there is no mix to keep.
        const double share = total > 0 ? m_trust * std::clamp((chips[best] - usual) / gainWorthLeaning, 0.0, 1.0) : 1;
        for (int action = 0; action < node.actions; ++action) {
            const double chance = (1 - share) * scale * m_base.weight(slot + action) + (action == best ? share : 0);
            m_weights[slot + action] = static_cast<char>(static_cast<int>(255.5 * chance));
        }
        return usual + share * (chips[best] - usual);
    }

    const HeadsUpTree& m_tree = HeadsUpTree::standard();
    const std::vector<BucketOdds>& m_buckets = BucketOdds::all();
    const HeadsUpStrategy& m_base;
    const RivalNotes& m_rival;
    double m_trust = m_rival.trust();
    int m_player;
    std::span<char> m_weights;
    std::array<int, 2> m_drawn{};
    std::map<std::tuple<TableState::Phase, int, bool, int>, ByBucket> m_rivalChances;
};

} // namespace

HeadsUpStrategy counterStrategy(const HeadsUpStrategy& base, const RivalNotes& rival) {
    QByteArray weights(HeadsUpTree::standard().slotCount(), 0);
    for (const int player : {0, 1})
        CounterPlanner(base, rival, player, {weights.data(), weights.data() + weights.size()}).plan();
    return HeadsUpStrategy(weights);
}

} // namespace parlor

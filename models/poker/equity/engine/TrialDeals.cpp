#include "models/poker/equity/engine/TrialDeals.h"

#include "models/common/Random.h"
#include "models/poker/HandValue.h"

namespace parlor {

TrialDeals::TrialDeals(const Matchup& matchup, const EquityOrder& order) : m_matchup(matchup), m_order(order) {
    constexpr std::size_t longestList = 100'000;
    for (const int player : matchup.narrowestFirst()) {
        const std::vector<HoleCards>& hands = matchup.handsOf(player);
        if (m_lists.empty() || m_lists.back().size() * hands.size() > longestList)
            m_lists.emplace_back(1);
        std::vector<JointHands> longer;
        for (const JointHands& joint : m_lists.back()) {
            for (std::size_t number = 0; number < hands.size(); ++number) {
                if (hands[number].cards().overlaps(joint.cards))
                    continue;
                longer.push_back({joint.cards | hands[number].cards(), joint.numbers});
                longer.back().numbers[player] = static_cast<std::uint16_t>(number);
            }
        }
        m_lists.back() = std::move(longer);
    }
    for (int index = 0; index < Card::count; ++index) {
        if (!matchup.gone().contains(Card::fromIndex(index)))
            m_deck.push_back(Card::fromIndex(index));
    }
}

std::optional<Equities> TrialDeals::run(qint64 trials, std::uint64_t seed, JobControl& control) const {
    constexpr qint64 stretch = 8192;
    const auto parts = static_cast<int>(std::clamp<qint64>(trials / stretch, 1, 256));
    return m_order.sumOfParts(parts, control, [&](int part) {
        Random random(scramble(seed) + part);
        Equities sums{Equities::Method::Simulated, 0, std::vector<PlayerTally>(m_matchup.players())};
        for (qint64 left = (trials + part) / parts; left > 0 && !control.stop;) {
            const std::optional<JointHands> deal = tryToDeal(random);
            if (!deal)
                continue;
            playOut(*deal, random, sums);
            if (--left % stretch == 0)
                control.progress += m_order.progressShare * stretch / static_cast<double>(std::max(trials, stretch));
        }
        return sums;
    });
}

std::optional<TrialDeals::JointHands> TrialDeals::tryToDeal(Random& random) const {
    JointHands deal;
    for (const std::vector<JointHands>& list : m_lists) {
        const JointHands joint = random.pick(list);
        if (joint.cards.overlaps(deal.cards))
            return std::nullopt;
        deal.cards = deal.cards | joint.cards;
        for (int player = 0; player < Matchup::maxPlayers; ++player)
            deal.numbers[player] |= joint.numbers[player];
    }
    return deal;
}

void TrialDeals::playOut(const JointHands& deal, Random& random, Equities& sums) const {
    CardSet board(m_matchup.board());
    for (int left = m_matchup.cardsToCome(); left > 0;) {
        if (const Card card = random.pick(m_deck); !(board | deal.cards).contains(card)) {
            board.add(card);
            --left;
        }
    }
    const auto handOf = [&](int player) { return m_matchup.handsOf(player)[deal.numbers[player]]; };
    std::array<HandValue, Matchup::maxPlayers> values;
    for (int player = 0; player < m_matchup.players(); ++player)
        values[player] = HandValue::of(board | handOf(player).cards());
    const HandValue best = std::ranges::max(values);
    const auto winners = static_cast<int>(std::ranges::count(values, best));

    ++sums.showdowns;
    for (int player = 0; player < m_matchup.players(); ++player) {
        PlayerTally& tally = sums.players[player];
        const int kind = HandKind::of(handOf(player)).index();
        ++tally.categories[static_cast<std::size_t>(values[player].category())];
        ++tally.showdownsByKind[kind];
        if (values[player] != best)
            continue;
        const int parts = PlayerTally::partsOfPot / winners;
        ++(winners == 1 ? tally.wins : tally.ties);
        tally.parts += parts;
        tally.squaredParts += parts * parts;
        tally.partsByKind[kind] += parts;
    }
}

} // namespace parlor

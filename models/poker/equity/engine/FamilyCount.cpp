#include "models/poker/equity/engine/FamilyCount.h"

#include "models/poker/equity/engine/DealsByCard.h"
#include "models/poker/equity/engine/ShowdownKernels.h"

#include <hwy/aligned_allocator.h>

namespace parlor {

namespace {

std::vector<HandGroup> groupsOf(const std::vector<HoleCards>& hands, const BoardFamily& family,
                                EquityOrder::Depth depth) {
    std::vector<HandGroup> groups;
    std::array<std::array<int, 4>, HandKind::count> numbers{}; // from 1, by ranks and by which cards are suited
    for (const HoleCards hand : hands) {
        const int kind = HandKind::of(hand).index();
        const int ranksKey = StrengthTables::ranksKey(hand);
        const auto suited = static_cast<std::uint16_t>(family.hasSuit() ? hand.cards().ranksOf(family.suit()) : 0);
        const int which =
            (suited >> (hand.high.rank() - Card::Two) & 1) * 2 + (suited >> (hand.low.rank() - Card::Two) & 1);
        int& number = numbers[depth == EquityOrder::Depth::Details ? kind : ranksKey][which];
        if (number == 0) {
            groups.push_back({{}, ranksKey, kind, suited, {}, family.givesFlush(hand)});
            number = static_cast<int>(groups.size());
            for (const Card card : {hand.high, hand.low}) {
                if (card.suit() != family.suit())
                    groups.back().otherRanks.append(card.rank() - Card::Two);
            }
        }
        groups[number - 1].hands.push_back(hand.cards());
    }
    return groups;
}

} // namespace

/// Goes through one part: for each block of shapes, through every choice of a group for each seat.
class FamilyCount::Walk {
public:
    Walk(const FamilyCount& count, const Part& part, const StrengthTables& tables, JobControl& control)
        : m_seats(count.m_seats),
          m_part(part),
          m_tables(tables),
          m_control(control),
          m_kernels(ShowdownKernels::fastest(static_cast<int>(m_seats.size()), count.m_family.hasSuit())),
          m_lastSeat(static_cast<int>(m_seats.size()) - 1),
          m_hasSuit(count.m_family.hasSuit()),
          m_wantsDetails(count.m_depth == EquityOrder::Depth::Details) {
        m_result.players.resize(m_seats.size());
        m_showdown.free = count.m_family.freeCards();
        m_showdown.weights = m_weights.data();
        m_deals[0] = {CardSet()};
        for (int seat = 0; seat <= m_lastSeat; ++seat) {
            m_rows[seat].resize(m_seats[seat].groups.size());
            if (m_seats[seat].flushGroups > 0)
                m_lastFlushSeat = seat;
        }
        const int lanes = std::min(ShapeBlock::capacity, count.m_family.mostShapes() + ShapeBlock::widestVector);
        m_strengths = hwy::AllocateAligned<Strength>(mostRows * lanes);
        if (!m_strengths)
            throw std::bad_alloc();
    }

    void countBlock(const ShapeBlock& block, double progressShare) {
        m_showdown.block = &block;
        writeRows(block);
        chooseFrom(0, !m_hasSuit, progressShare);
        if (m_wantsDetails)
            tallyCategories(block);
    }

    Equities result() && { return std::move(m_result); }

private:
    /// A row for each choice of two ranks, and one for each choice of up to two suited cards.
    static constexpr std::size_t twoRanks = Card::rankCount * (Card::rankCount + 1) / 2;
    static constexpr std::size_t mostRows = twoRanks + (twoRanks + 1);

    struct GroupRows {
        const Strength* byRanks = nullptr;
        const Strength* withFlushes = nullptr;
        std::vector<double> showdowns; ///< on each shape of this block, for the categories
    };

    void writeRows(const ShapeBlock& block) {
        Strength* next = m_strengths.get();
        std::array<const Strength*, HandKind::count> written{};
        std::array<std::array<const Strength*, Card::rankCount + 1>, Card::rankCount + 1> writtenFlushes{};
        for (int seat = 0; seat <= m_lastSeat; ++seat) {
            for (std::size_t number = 0; number < m_rows[seat].size(); ++number) {
                const HandGroup& group = m_seats[seat].groups[number];
                GroupRows& rows = m_rows[seat][number];
                if (!written[group.ranksKey]) {
                    m_tables.writeByRanks(group.ranksKey, block, next);
                    written[group.ranksKey] = std::exchange(next, next + block.lanes);
                }
                rows.byRanks = rows.withFlushes = written[group.ranksKey];
                if (group.makesFlush) {
                    // At most two bits are set, so the highest and the lowest name them all.
                    const unsigned suited = group.suitedRanks;
                    const Strength*& flushes =
                        writtenFlushes[std::bit_width(suited)][std::bit_width(suited & (0U - suited))];
                    if (!flushes) {
                        StrengthTables::writeFlushes(group.suitedRanks, block, next);
                        flushes = std::exchange(next, next + block.lanes);
                    }
                    rows.withFlushes = flushes;
                }
                if (m_wantsDetails && (group.makesFlush || !m_hasSuit))
                    rows.showdowns.assign(block.lanes, 0);
            }
        }
    }

    /// A family with a suit changes only the showdowns in which somebody has a flush; `matters` says if one has so far.
    void chooseFrom(int seat, bool matters, double progressShare) {
        const std::vector<HandGroup>& groups = m_seats[seat].groups;
        const Stride stride = seat == m_lastSeat - 1 ? m_part.groups : Stride();
        const auto size = static_cast<int>(groups.size());
        const int choices = (size - stride.first + stride.of - 1) / stride.of;
        for (int number = stride.first; number < size && !m_control.stop; number += stride.of) {
            const bool nowMatters = matters || groups[number].makesFlush;
            if ((nowMatters || seat < m_lastFlushSeat) && extendDeals(seat, groups[number])) {
                take(seat, number);
                if (seat + 1 < m_lastSeat) {
                    chooseFrom(seat + 1, nowMatters, progressShare / choices);
                    giveBack(seat);
                    continue;
                }
                chooseLast(nowMatters);
                giveBack(seat);
            }
            report(progressShare / choices);
        }
    }

    /// False if the group clashes with every deal to the seats before.
    bool extendDeals(int seat, const HandGroup& group) {
        std::vector<CardSet>& deals = m_deals[seat + 1];
        deals.clear();
        for (const CardSet deal : m_deals[seat]) {
            for (const CardSet hand : group.hands) {
                if (!hand.overlaps(deal))
                    deals.push_back(deal | hand);
            }
        }
        return !deals.empty();
    }

    void chooseLast(bool matters) {
        const std::vector<HandGroup>& groups = m_seats[m_lastSeat].groups;
        m_byCard.add(m_deals[m_lastSeat], 1);
        for (int number = 0; number < std::ssize(groups); ++number) {
            if (!matters && !groups[number].makesFlush)
                continue;
            int deals = 0;
            for (const CardSet hand : groups[number].hands)
                deals += m_byCard.leavingFree(hand);
            if (deals == 0)
                continue;
            take(m_lastSeat, number);
            settle(deals);
            giveBack(m_lastSeat);
        }
        m_byCard.add(m_deals[m_lastSeat], -1);
    }

    void take(int seat, int number) {
        const HandGroup& group = m_seats[seat].groups[number];
        m_chosen[seat] = number;
        m_showdown.byRanks[seat] = m_rows[seat][number].byRanks;
        m_showdown.withFlushes[seat] = m_rows[seat][number].withFlushes;
        m_showdown.heldSuited ^= group.suitedRanks;
        for (const int rank : group.otherRanks)
            --m_showdown.free.ofRank[rank];
    }

    void giveBack(int seat) {
        const HandGroup& group = m_seats[seat].groups[m_chosen[seat]];
        m_showdown.heldSuited ^= group.suitedRanks;
        for (const int rank : group.otherRanks)
            ++m_showdown.free.ofRank[rank];
    }

    void settle(double deals) {
        m_kernels.settle(m_showdown, m_sums);
        m_result.showdowns += deals * m_sums.boards;
        for (int seat = 0; seat <= m_lastSeat; ++seat) {
            PlayerTally& tally = m_result.players[m_seats[seat].player];
            const double parts = deals * (m_sums.wins[seat] * PlayerTally::partsOfPot + m_sums.tiedParts[seat]);
            tally.wins += deals * m_sums.wins[seat];
            tally.ties += deals * m_sums.ties[seat];
            tally.parts += parts;
            if (!m_wantsDetails)
                continue;
            const int kind = m_seats[seat].groups[m_chosen[seat]].kind;
            tally.partsByKind[kind] += parts;
            tally.showdownsByKind[kind] += deals * m_sums.boards;
            if (std::vector<double>& showdowns = m_rows[seat][m_chosen[seat]].showdowns; !showdowns.empty())
                m_kernels.addWeights(m_showdown, deals, showdowns.data());
        }
    }

    void tallyCategories(const ShapeBlock& block) {
        for (int seat = 0; seat <= m_lastSeat; ++seat) {
            auto& categories = m_result.players[m_seats[seat].player].categories;
            const auto sumOf = [&categories](Strength strength) -> double& {
                return categories[static_cast<std::size_t>(StrengthTables::categoryOf(strength))];
            };
            for (const GroupRows& rows : m_rows[seat]) {
                for (int lane = 0; !rows.showdowns.empty() && lane < block.shapes; ++lane) {
                    sumOf(rows.withFlushes[lane]) += rows.showdowns[lane];
                    if (m_hasSuit)
                        sumOf(rows.byRanks[lane]) -= rows.showdowns[lane];
                }
            }
        }
    }

    /// In steps, as the threads share the number.
    void report(double progress) {
        m_unreported += progress;
        if (m_unreported > m_part.progressShare / 64)
            m_control.progress += std::exchange(m_unreported, 0);
    }

    alignas(64) ShapeBlock::Lanes m_weights{};
    BlockShowdown m_showdown;
    const std::vector<Seat>& m_seats;
    const Part& m_part;
    const StrengthTables& m_tables;
    JobControl& m_control;
    ShowdownKernels m_kernels;
    int m_lastSeat;
    int m_lastFlushSeat = -1;
    bool m_hasSuit;
    bool m_wantsDetails;

    hwy::AlignedFreeUniquePtr<Strength[]> m_strengths;
    std::array<std::vector<GroupRows>, Matchup::maxPlayers> m_rows;
    std::array<int, Matchup::maxPlayers> m_chosen{};
    /// For each seat, the cards of each way to deal the chosen groups to the seats before it.
    std::array<std::vector<CardSet>, Matchup::maxPlayers> m_deals;
    DealsByCard m_byCard;
    ShowdownSums m_sums;
    Equities m_result;
    double m_unreported = 0;
};

FamilyCount::FamilyCount(const Matchup& matchup, const BoardFamily& family, EquityOrder::Depth depth)
    : m_family(family), m_depth(depth) {
    for (const int player : matchup.narrowestFirst()) {
        Seat& seat = m_seats.emplace_back();
        seat.player = player;
        seat.groups = groupsOf(matchup.handsOf(player), family, depth);
        seat.hands = static_cast<int>(matchup.handsOf(player).size());
        seat.flushGroups = static_cast<int>(std::ranges::count(seat.groups, true, &HandGroup::makesFlush));
    }
}

double FamilyCount::steps() const {
    double choices = 1;
    double withoutFlush = m_family.hasSuit() ? 1 : 0;
    double dealsBeforeLast = 1.0 / m_seats.back().hands;
    double rows = 0;
    for (const Seat& seat : m_seats) {
        const auto groups = static_cast<double>(seat.groups.size());
        choices *= groups;
        withoutFlush *= groups - seat.flushGroups;
        dealsBeforeLast *= seat.hands;
        rows += groups;
    }
    if (choices == withoutFlush)
        return 0;
    const auto players = static_cast<double>(m_seats.size());
    const double perShape = (players == 2 ? 0.15 : 0.12 * players) * (m_depth == EquityOrder::Depth::Details ? 2 : 1);
    return (choices - withoutFlush) * (perShape * m_family.mostShapes() + 15 * players * mostBlocks()) +
           dealsBeforeLast * 3 * players * players * mostBlocks() + rows * m_family.mostShapes();
}

std::vector<FamilyCount::Part> FamilyCount::split(double progressShare) const {
    constexpr double stepsOfPart = 1e7;
    const auto wanted = static_cast<int>(std::clamp(steps() / stepsOfPart, 1.0, 128.0));
    const int byBlocks = std::min(wanted, mostBlocks());
    const int byGroups = std::min(wanted / byBlocks, static_cast<int>(m_seats[m_seats.size() - 2].groups.size()));
    std::vector<Part> parts;
    for (int blocks = 0; blocks < byBlocks; ++blocks) {
        for (int groups = 0; groups < byGroups; ++groups)
            parts.push_back({{blocks, byBlocks}, {groups, byGroups}, progressShare / byBlocks / byGroups});
    }
    return parts;
}

Equities FamilyCount::count(const Part& part, const StrengthTables& tables, JobControl& control) const {
    Walk walk(*this, part, tables, control);
    const int blocksOfPart = (mostBlocks() - part.blocks.first + part.blocks.of - 1) / part.blocks.of;
    int number = 0;
    m_family.forEachBlock([&](const ShapeBlock& block) {
        if (part.blocks.includes(number++))
            walk.countBlock(block, part.progressShare / blocksOfPart);
        return !control.stop;
    });
    return std::move(walk).result();
}

} // namespace parlor

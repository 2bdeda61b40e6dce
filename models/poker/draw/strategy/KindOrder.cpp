#include "models/poker/draw/strategy/KindOrder.h"

#include <climits>

namespace parlor {

namespace {

/// The return that a line must save: a thousandth of a point.
constexpr double lineCost = 1e-5;
/// Less than any real difference, and more than rounding makes.
constexpr double negligible = 1e-11;
constexpr int notListed = INT_MAX;

} // namespace

void KindOrder::addDeal(const EveryDeal::AscendingCards& cards, const ByHold<HoldKind>& kinds,
                        const ByHold<double>& pays, double chance) {
    const double best = std::ranges::max(pays);
    std::vector<Offer> offers;
    for (unsigned hold = 0; hold < Hold::count; ++hold) {
        if (!kinds[hold].isNamed())
            continue;
        const int number = numberOf(kinds[hold]);
        KindFacts& facts = m_kinds[number];
        auto offer = std::ranges::find(offers, number, &Offer::kind);
        if (offer == offers.end()) {
            offer = offers.insert(offer, {number, 0, 0});
            facts.deals.push_back(static_cast<int>(m_deals.size()));
        }
        ++offer->holds;
        offer->loss += ((best - pays[hold]) * chance - offer->loss) / offer->holds;
        if (pays[hold] < best)
            continue;
        for (int place = 0; facts.chanceBest == 0 && place < PokerHand::fullSize; ++place) {
            if ((hold >> place & 1) != 0)
                facts.example.add(Card::fromIndex(cards[place]));
        }
        facts.chanceBest += chance;
        facts.payWhenBest += best * chance;
    }
    m_deals.push_back(std::move(offers));
}

std::vector<KindOrder::Kinds> KindOrder::findLines() {
    Kinds candidates;
    for (int number = 0; number < std::ssize(m_kinds); ++number) {
        if (kind(number).shape == HoldKind::Shape::OnlyWilds)
            m_lastResort = number;
        else if (m_kinds[number].chanceBest > 0)
            candidates.push_back(number);
    }
    std::ranges::stable_sort(candidates, std::greater(), [this](int number) {
        // Rounded, so that kinds that pay the same keep their order on every platform.
        return static_cast<float>(m_kinds[number].payWhenBest / m_kinds[number].chanceBest);
    });
    m_order = candidates;
    // A few passes settle it. The limit is for pays so large that rounding passes for a gain.
    constexpr int mostPasses = 20;
    bool hasMoved = true;
    for (int pass = 0; hasMoved && pass < mostPasses; ++pass) {
        hasMoved = false;
        for (const int number : candidates)
            hasMoved = improve({number}) || hasMoved;
        for (const Kinds& line : linesOf(m_order)) {
            if (line.size() > 1 && !std::ranges::search(m_order, line).empty())
                hasMoved = improve(line) || hasMoved;
        }
    }
    std::vector<Kinds> lines = linesOf(m_order);
    lines.push_back({m_lastResort});
    return lines;
}

double KindOrder::lossOf(const std::vector<Kinds>& steps) const {
    std::vector<int> places(m_kinds.size(), notListed);
    for (int place = 0; place < std::ssize(steps); ++place) {
        for (const int number : steps[place])
            places[number] = place;
    }
    double total = 0;
    for (const std::vector<Offer>& offers : m_deals) {
        const int first =
            places[std::ranges::min(offers, {}, [&](const Offer& offer) { return places[offer.kind]; }).kind];
        double loss = 0;
        int holds = 0;
        for (const Offer& offer : offers) {
            if (places[offer.kind] == first) {
                loss += offer.loss * offer.holds;
                holds += offer.holds;
            }
        }
        total += loss / holds;
    }
    return total;
}

int KindOrder::sizeOfFamily(HoldKind family) const {
    return static_cast<int>(
        std::ranges::count(m_kinds, family, [](const KindFacts& facts) { return facts.kind.family(); }));
}

int KindOrder::numberOf(HoldKind kind) {
    const auto [entry, isNew] =
        m_numbers.try_emplace(std::bit_cast<std::uint64_t>(kind), static_cast<int>(m_kinds.size()));
    if (isNew)
        m_kinds.push_back({kind});
    return entry->second;
}

std::vector<KindOrder::Kinds> KindOrder::linesOf(const Kinds& order) const {
    std::vector<Kinds> lines;
    for (const int number : order) {
        if (lines.empty() || kind(lines.back().back()).family() != kind(number).family())
            lines.emplace_back();
        lines.back().push_back(number);
    }
    return lines;
}

std::vector<double> KindOrder::savingsOf(const Kinds& block, const Kinds& rest) const {
    std::vector<int> places(m_kinds.size(), notListed);
    std::vector<int> placesInBlock = places;
    for (int place = 0; place < std::ssize(rest); ++place)
        places[rest[place]] = place;
    places[m_lastResort] = static_cast<int>(rest.size());
    for (int place = 0; place < std::ssize(block); ++place)
        placesInBlock[block[place]] = place;

    std::vector<double> savings(rest.size() + 1);
    for (const int number : block) {
        for (const int deal : m_kinds[number].deals) {
            const Offer* own = m_deals[deal].data();
            const Offer* other = own;
            for (const Offer& offer : m_deals[deal]) {
                own = placesInBlock[offer.kind] < placesInBlock[own->kind] ? &offer : own;
                other = places[offer.kind] < places[other->kind] ? &offer : other;
            }
            if (own->kind == number)
                savings[places[other->kind]] += other->loss - own->loss;
        }
    }
    std::partial_sum(savings.rbegin(), savings.rend(), savings.rbegin());
    return savings;
}

bool KindOrder::improve(const Kinds& block) {
    Kinds rest = m_order;
    const auto found = std::ranges::find(rest, block.front());
    const auto now = found - rest.begin();
    const bool isListed = found != rest.end();
    if (isListed)
        rest.erase(found, found + std::ssize(block));

    std::vector<double> gains = savingsOf(block, rest);
    const auto familyAt = [&](std::ptrdiff_t place) {
        return place >= 0 && place < std::ssize(rest) ? kind(rest[place]).family() : HoldKind();
    };
    const HoldKind family = kind(block.front()).family();
    for (std::ptrdiff_t place = 0; place < std::ssize(gains); ++place) {
        const bool splitsALine = familyAt(place).isNamed() && familyAt(place - 1) == familyAt(place);
        if (familyAt(place - 1) != family && familyAt(place) != family)
            gains[place] -= splitsALine ? 2 * lineCost : lineCost;
    }
    const double most = std::ranges::max(gains);
    if (std::max(most, 0.0) <= (isListed ? gains[now] : 0) + 2 * negligible)
        return false;
    if (most > -negligible) {
        // Of places that are as good, the nearest keeps the order close to that of the pays.
        std::ptrdiff_t best = -1;
        for (std::ptrdiff_t place = 0; place < std::ssize(gains); ++place) {
            if (gains[place] >= most - negligible / 2 && (best < 0 || std::abs(place - now) < std::abs(best - now)))
                best = place;
        }
        rest.insert(rest.begin() + best, block.begin(), block.end());
    }
    m_order = rest;
    return true;
}

} // namespace parlor

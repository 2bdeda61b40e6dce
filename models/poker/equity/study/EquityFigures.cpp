#include "models/poker/equity/study/EquityFigures.h"

#include "models/poker/equity/engine/ExactCount.h"
#include "models/poker/equity/engine/TrialDeals.h"

#include <QThread>

namespace parlor {

namespace {

constexpr double stepsOfAMoment = 4e7;
/// Only the present figure is worth more than a minute or two.
constexpr double mostSideSteps = 1e11;

EquityOrder orderFor(std::size_t batch, std::size_t figures) {
    return {batch == 0 ? EquityOrder::Depth::Details : EquityOrder::Depth::Totals, QThread::idealThreadCount(),
            1 / static_cast<double>(figures)};
}

double stepsOf(const std::vector<EquityFigure>& figures) {
    double steps = 0;
    for (const EquityFigure& figure : figures)
        steps += figure.exactSteps;
    return steps;
}

} // namespace

int EquityFigure::rivalOf(int player) const {
    int rival = player == 0 ? 1 : 0;
    for (int other = 0; other < matchup.players(); ++other) {
        if (other != player && equities.equity(other) > equities.equity(rival))
            rival = other;
    }
    return rival;
}

EquityFigure::Standing EquityFigure::standingOf(int player) const {
    constexpr double rounding = 1e-10;
    const int rival = rivalOf(player);
    const double lead = equities.equity(player) - equities.equity(rival);
    // A lead that chance could explain is none.
    const double doubt = equities.margin(player) + equities.margin(rival) + rounding;
    return lead > doubt ? Standing::Ahead : lead < -doubt ? Standing::Behind : Standing::Level;
}

double EquityFigure::margin() const {
    double widest = 0;
    for (int player = 0; player < matchup.players(); ++player)
        widest = std::max(widest, equities.margin(player));
    return widest;
}

std::optional<EquityFigures> EquityFigures::estimate(const EquityEntries& entries, std::uint64_t seed,
                                                     JobControl& control) {
    const QList<HandRange> ranges = *entries.ranges();
    const CardList board = entries.cardsOf(EquityEntries::boardField);
    const CardList dead = entries.cardsOf(EquityEntries::deadField);
    EquityFigures figures;
    figures.m_entries = entries;
    figures.m_batches = {Batch{{*Matchup::of(ranges, board, dead)}}, Batch()};
    for (int index = 0; !board.isEmpty() && board.size() < Matchup::fullBoard && index < Card::count; ++index) {
        CardList longer = board;
        longer.append(Card::fromIndex(index));
        if (const Result<Matchup> matchup = Matchup::of(ranges, longer, dead))
            figures.m_batches[1].push_back({*matchup});
    }
    for (const int size : {4, 3, 0}) {
        if (size < board.size())
            figures.m_batches.push_back({{*Matchup::of(ranges, CardList(board.begin(), board.begin() + size), dead)}});
    }

    for (std::size_t place = 0; place < figures.m_batches.size(); ++place) {
        Batch& batch = figures.m_batches[place];
        const EquityOrder order = orderFor(place, std::max<std::size_t>(1, batch.size()));
        std::vector<ExactCount> counts;
        counts.reserve(batch.size());
        for (EquityFigure& figure : batch)
            figure.exactSteps = counts.emplace_back(figure.matchup, order).steps();
        const bool isQuick = stepsOf(batch) <= stepsOfAMoment;
        const qint64 trials = place == 0 ? 100'000 : place == 1 ? 4000 : 30'000;
        for (std::size_t number = 0; number < batch.size(); ++number) {
            std::optional<Equities> equities =
                isQuick ? counts[number].run(control)
                        : TrialDeals(batch[number].matchup, order).run(trials, seed, control);
            if (!equities)
                return std::nullopt;
            batch[number].equities = std::move(*equities);
        }
    }
    return figures;
}

bool EquityFigures::countNext(JobControl& control) {
    const int place = nextToCount();
    Batch& batch = m_batches[place];
    for (EquityFigure& figure : batch) {
        std::optional<Equities> equities = ExactCount(figure.matchup, orderFor(place, batch.size())).run(control);
        if (!equities)
            return false;
        figure.equities = std::move(*equities);
    }
    return true;
}

std::vector<const EquityFigure*> EquityFigures::streets() const {
    std::vector<const EquityFigure*> all;
    for (std::size_t place = m_batches.size() - 1; place > 1; --place)
        all.push_back(&m_batches[place].front());
    all.push_back(&now());
    return all;
}

bool EquityFigures::turnsTheTables(const EquityFigure& afterCard, int player) const {
    const EquityFigure::Standing before = now().standingOf(player);
    const EquityFigure::Standing after = afterCard.standingOf(player);
    return before == EquityFigure::Standing::Ahead ? after < before : after > before;
}

int EquityFigures::nextToCount() const {
    for (int place = 0; place < std::ssize(m_batches); ++place) {
        const Batch& batch = m_batches[place];
        if (!batch.empty() && !batch.back().isExact() &&
            stepsOf(batch) <= (place == 0 ? ExactCount::mostSteps : mostSideSteps))
            return place;
    }
    return -1;
}

} // namespace parlor

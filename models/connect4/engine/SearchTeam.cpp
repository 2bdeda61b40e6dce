#include "models/connect4/engine/SearchTeam.h"

#include <future>

namespace parlor {

namespace {

/// Most questions are answered in fewer nodes than this, sooner than a thread would start.
constexpr std::uint64_t nodesBeforeHelp = 4000;

} // namespace

SearchTeam::SearchTeam(std::size_t tableMegabytes, int threads)
    : m_table(tableMegabytes), m_caches(static_cast<std::size_t>(threads)) {}

void SearchTeam::clear() {
    m_table.clear();
    for (EndgameCache& cache : m_caches)
        cache.clear();
    m_shape.reset();
}

ProofResult SearchTeam::prove(const SolverPosition& position, int target, const std::atomic<bool>& stop,
                              std::uint64_t nodeBudget) {
    if (m_shape && *m_shape != position.shape())
        clear();
    m_shape = position.shape();

    const bool canSplit = m_caches.size() > 1 && position.emptyCells() - 1 > endgameEmptyCells;
    const std::uint64_t budgetAlone = canSplit ? std::min(nodeBudget, nodesBeforeHelp) : nodeBudget;
    const ProofResult alone = proveScore(position, target, {m_table, m_caches.front(), stop, budgetAlone, nullptr});
    if (alone.bound || budgetAlone == nodeBudget || stop)
        return alone;
    ProofResult together = proveTogether(position, target, stop, nodeBudget - alone.nodes);
    together.nodes += alone.nodes;
    return together;
}

ProofResult SearchTeam::proveTogether(const SolverPosition& position, int target, const std::atomic<bool>& stop,
                                      std::uint64_t nodeBudget) {
    const auto teamwork = std::make_unique<ProofTeamwork>();
    const auto work = [&](std::size_t thread) {
        const ProofTask task{m_table, m_caches[thread], stop, nodeBudget / m_caches.size(), teamwork.get()};
        const ProofResult result = proveScore(position, target, task);
        if (result.bound)
            teamwork->answered = true;
        return result;
    };
    std::vector<std::future<ProofResult>> helpers;
    helpers.reserve(m_caches.size() - 1);
    for (std::size_t thread = 1; thread < m_caches.size(); ++thread)
        helpers.push_back(std::async(std::launch::async, work, thread));

    ProofResult total = work(0);
    for (auto& helper : helpers) {
        const ProofResult result = helper.get();
        total.nodes += result.nodes;
        if (!total.bound)
            total.bound = result.bound;
    }
    return total;
}

} // namespace parlor

// Fits the solver's move-order weights, and prints them as the rows of moveWeights in MoveOrder-inl.h. It walks down
// proofs from random openings, measures the proof behind each move that succeeds, and makes the smallest one the most
// likely under a softmax of the weighted counts. Usage: MoveWeightsFit [SAMPLES [SEED]]

#include "models/common/Random.h"
#include "models/connect4/engine/MoveOrder-inl.h"
#include "models/connect4/engine/Solver.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <numeric>
#include <string>
#include <vector>

HWY_BEFORE_NAMESPACE();
namespace parlor::HWY_NAMESPACE::lanes {

constexpr int traitCount = sizeof(MoveWeights) / sizeof(int);
constexpr std::uint64_t nodesForOneProof = 200'000;
/// The search wants whole numbers, and only their ratios matter.
constexpr double wholeUnits = 100;

using Traits = std::array<double, traitCount>;

/// The traits of each move of a position, those of the move with the smallest proof first.
using Choice = std::vector<Traits>;

class Sampler {
public:
    explicit Sampler(std::uint64_t seed) : m_random(seed) {
        for (int column = 0; column < standardShape.columns; ++column)
            m_columnCells.values[column] = standardShape.column(column);
    }

    /// Follows one branch of a proof: the cheapest move of the side that succeeds, and any reply. Returns how many
    /// choices it has added.
    int walk(std::array<std::vector<Choice>, 4>& choices) {
        SolverPosition position;
        for (int plies = 10 + m_random.below(8); plies > 0; --plies) {
            if (!playAnySafeMove(position))
                return 0;
        }
        const std::optional<int> score = m_solver.score(position, m_never, 10 * nodesForOneProof);
        if (!score)
            return 0;
        // Most of a search goes into the targets next to the score, which one side just reaches.
        const bool provesMover = m_random.chance(0.5);
        const int target = provesMover ? *score : -*score;
        int added = 0;
        for (bool goesOn = provesMover || playAnySafeMove(position); goesOn; goesOn = playAnySafeMove(position)) {
            const SearchNode node = rootNode(position);
            MoveFan fan;
            spreadMoves(node, m_columnCells, standardShape, fan);
            const std::optional<int> cheapest = cheapestColumn(position, fan.columns, target);
            if (!cheapest || fan.trapping != 0)
                break;
            if (std::popcount(fan.columns) > 1) {
                choices[weightsRow(node, target)].push_back(choiceOf(node, fan, *cheapest));
                ++added;
            }
            position.play(*cheapest);
        }
        return added;
    }

private:
    bool playAnySafeMove(SolverPosition& position) {
        const CellSet moves = rootNode(position).moves;
        std::vector<int> columns;
        for (int column = 0; column < standardShape.columns; ++column) {
            if ((moves & standardShape.column(column)) != 0)
                columns.push_back(column);
        }
        if (!columns.empty())
            position.play(m_random.pick(columns));
        return !columns.empty();
    }

    /// Nothing if the search would settle the position without ordering its moves.
    std::optional<int> cheapestColumn(const SolverPosition& position, unsigned columns, int target) {
        std::optional<int> cheapest;
        std::uint64_t least = nodesForOneProof;
        for (; columns != 0; columns &= columns - 1) {
            m_solver.clear();
            const std::uint64_t before = m_solver.nodes();
            if (m_solver.columnReaches(position, std::countr_zero(columns), target, m_never, least).value_or(false)) {
                least = m_solver.nodes() - before;
                cheapest = std::countr_zero(columns);
            }
        }
        return least > 2 ? cheapest : std::nullopt;
    }

    /// The search's own code counts the traits: under a weight of 1 and eleven of 0, a promise is one count.
    static Choice choiceOf(const SearchNode& node, MoveFan& fan, int cheapest) {
        distil(node, standardShape, fan);
        std::array<Traits, standardShape.columns> traits{};
        for (int trait = 0; trait < traitCount; ++trait) {
            std::array<int, traitCount> unit{};
            unit[trait] = 1;
            judgeMoves(node, std::bit_cast<MoveWeights>(unit), standardShape, fan);
            for (int column = 0; column < standardShape.columns; ++column)
                traits[column][trait] = static_cast<std::int32_t>(fan.promise[column]);
        }
        Choice choice{traits[cheapest]};
        for (unsigned left = fan.columns ^ 1U << cheapest; left != 0; left &= left - 1)
            choice.push_back(traits[std::countr_zero(left)]);
        return choice;
    }

    PerColumn m_columnCells{};
    Random m_random;
    Solver m_solver{{.tableMegabytes = 1, .useBook = false}};
    const std::atomic<bool> m_never = false;
};

double promiseOf(const Traits& traits, const Traits& weights) {
    return std::inner_product(traits.begin(), traits.end(), weights.begin(), 0.0);
}

/// Climbs the log-likelihood, by gradient steps with momentum.
Traits fit(const std::vector<Choice>& choices) {
    Traits weights{};
    Traits pace{};
    for (int step = 0; step < 1000; ++step) {
        Traits slope{};
        for (const Choice& choice : choices) {
            double sum = 0;
            for (const Traits& move : choice)
                sum += std::exp(promiseOf(move, weights));
            for (const Traits& move : choice) {
                const double chance = std::exp(promiseOf(move, weights)) / sum;
                for (int trait = 0; trait < traitCount; ++trait)
                    slope[trait] += chance * (choice.front()[trait] - move[trait]);
            }
        }
        for (int trait = 0; trait < traitCount; ++trait) {
            pace[trait] = 0.9 * pace[trait] + 0.1 * slope[trait] / static_cast<double>(choices.size());
            weights[trait] += pace[trait];
        }
    }
    return weights;
}

double percentFirst(std::span<const Choice> choices, const Traits& weights) {
    const auto comesFirst = [&weights](const Choice& choice) {
        return std::all_of(choice.begin() + 1, choice.end(), [&](const Traits& move) {
            return promiseOf(move, weights) < promiseOf(choice.front(), weights);
        });
    };
    return 100.0 * static_cast<double>(std::ranges::count_if(choices, comesFirst)) /
           static_cast<double>(choices.size());
}

void fitAndPrint(int samples, std::uint64_t seed) {
    std::array<std::vector<Choice>, 4> choices;
    Sampler sampler(seed);
    while (samples > 0)
        samples -= sampler.walk(choices);
    std::puts("// How often the smallest proof comes first, in a third of the positions that is kept from the fit:");
    for (std::size_t row = 0; row < choices.size(); ++row) {
        const std::size_t kept = choices[row].size() / 3;
        const Traits fitted = fit({choices[row].begin() + static_cast<std::ptrdiff_t>(kept), choices[row].end()});
        Traits inUse{};
        std::ranges::copy(std::bit_cast<std::array<int, traitCount>>(moveWeights[row]), inUse.begin());
        for (int trait = 0; trait < traitCount; ++trait)
            std::printf("%s%ld", trait == 0 ? "{" : ", ", std::lround(wholeUnits * fitted[trait]));
        const std::span<const Choice> unseen(choices[row].data(), kept);
        std::printf("}, // %.0f%% of %zu; by the weights in use, %.0f%%\n", percentFirst(unseen, fitted), kept,
                    percentFirst(unseen, inUse));
    }
}

} // namespace parlor::HWY_NAMESPACE::lanes
HWY_AFTER_NAMESPACE();

int main(int argc, char* argv[]) {
    parlor::HWY_NAMESPACE::lanes::fitAndPrint(argc > 1 ? std::stoi(argv[1]) : 20'000,
                                              argc > 2 ? std::stoull(argv[2]) : 1);
}

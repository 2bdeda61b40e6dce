#pragma once

#include <QHash>
#include <QVarLengthArray>

#include <optional>

namespace parlor {

/// Chooses "Is it greater than N?" questions for a player who may lie.
///
/// With q questions to go, a number that may still be lied about k times has to be reachable by every way of placing up
/// to k lies among q answers. The sum of those ways is the position's Berlekamp volume, which cannot exceed 2^q. Each
/// question halves the volume as nearly as it can. Near the end, where rounding decides, a memoised search tries both
/// of the two best thresholds.
class LiarsStrategy {
public:
    static constexpr int maxLies = 3;

    /// Neighbouring numbers that may each be lied about `spareLies` more times.
    struct Run {
        quint64 count = 0;
        int spareLies = 0;

        bool operator==(const Run&) const = default;
        friend size_t qHash(const Run& run, size_t seed = 0) { return qHash(run.count << 2 | run.spareLies, seed); }
    };
    /// The numbers still possible, from low to high. Each lie can add a step at either side, and no more.
    using Runs = QVarLengthArray<Run, 2 * maxLies + 1>;

    struct Plan {
        quint64 numbersBelow = 0; ///< how many of the possible numbers are not greater than the threshold
        int questions = 0;        ///< to the end, this one included
        bool isProven = false;    ///< `questions` is the worst case; if not, it is a lower bound
    };

    /// `runs` holds two numbers or more, and at most about 2^40.
    Plan plan(const Runs& runs);

private:
    /// A position needs more questions than the one count, and no more than the other.
    struct Known {
        int tooFew = 0;
        int enough = 64;
    };

    bool canFinish(const Runs& runs, int questions);
    std::optional<quint64> winningSplit(const Runs& runs, int questions);

    QHash<Runs, Known> m_known;
};

} // namespace parlor

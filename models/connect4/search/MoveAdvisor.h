#pragma once

#include "models/connect4/search/Connect4Level.h"
#include "models/connect4/search/GeneralSearch.h"
#include "models/connect4/search/Judge.h"

namespace parlor {

/// Chooses and judges moves in an unfinished game of any variant: exactly where the variant's judge can, and by the
/// general search elsewhere. It serves one thread at a time. An answer given after `stop` was set means nothing.
class MoveAdvisor {
public:
    /// Searches get `effortPercent` of their usual budget.
    explicit MoveAdvisor(int effortPercent = 100) : m_effortPercent(effortPercent) {}

    /// The move that the level plays.
    BoardMove choose(const MoveHistory& history, Connect4Level level, Random& random, const std::atomic<bool>& stop);

    /// The best move; the same each time.
    MoveVerdict hint(const MoveHistory& history, const std::atomic<bool>& stop);
    /// The same, but quick enough to be asked for every move of a game.
    MoveVerdict quickBest(const MoveHistory& history, const std::atomic<bool>& stop);
    /// Judges `wanted`, and any other moves that cost nothing more.
    std::vector<MoveVerdict> judge(const MoveHistory& history, BoardMove wanted, const std::atomic<bool>& stop);
    /// Compares `played` with the best move. It is quick enough to be asked for every move of a game.
    MoveReview review(const MoveHistory& history, BoardMove played, const std::atomic<bool>& stop);

private:
    SearchStyle styleOf(Connect4Level level, const MoveHistory& history, Random& random) const;
    std::int64_t budget(std::int64_t usualNodes, const MoveHistory& history) const;
    Judge* judgeOf(const MoveHistory& history);
    std::optional<MoveVerdict> provedBest(const MoveHistory& history, std::span<const int> preferredColumns,
                                          const std::atomic<bool>& stop);
    std::optional<MoveVerdict> proved(const MoveHistory& history, BoardMove move, const std::atomic<bool>& stop);
    std::vector<MoveVerdict> estimateAll(const MoveHistory& history, std::int64_t nodes,
                                         const std::atomic<bool>& stop) const;
    MoveVerdict firstNotLost(const MoveHistory& history, std::vector<MoveVerdict> guesses,
                             const std::atomic<bool>& stop);

    /// What the general search made of one position.
    struct Guesses {
        const BoardRules* rules = nullptr;
        BoardSize size;
        std::vector<BoardMove> game;
        std::vector<MoveVerdict> verdicts;
    };

    int m_effortPercent;
    Guesses m_analysed;
    const BoardRules* m_judgedRules = nullptr;
    std::unique_ptr<Judge> m_judge;
};

/// The first level's results.
struct MatchScore {
    int wins = 0;
    int losses = 0;
    int ties = 0;

    int games() const { return wins + losses + ties; }
    bool operator==(const MatchScore&) const = default;
};

/// Plays one more game of a match from the empty `start`, and adds its result; the first level starts the first game,
/// and then they alternate.
void playMatchGame(const MoveHistory& start, std::array<Connect4Level, 2> levels, MoveAdvisor& advisor, Random& random,
                   MatchScore& score);

} // namespace parlor

#include "models/connect4/search/MoveAdvisor.h"

#include "models/connect4/ladder/RungHabits.h"

#include <numeric>

namespace parlor {

namespace {

constexpr std::int64_t judgeNodes = 3'000'000;
constexpr std::int64_t topLevelNodes = 3'500'000;
constexpr std::int64_t analysisNodes = 1'500'000;
constexpr std::int64_t reviewNodes = 150'000;

MoveVerdict estimatedVerdict(const ScoredMove& scored) {
    if (!scored.isDecisive())
        return {.move = scored.move, .score = scored.score};
    const auto outlook = scored.score > 0 ? MoveVerdict::Outlook::Win : MoveVerdict::Outlook::Loss;
    // A move that hands the opponent a line leaves them no move to make, but "Loss in 0" would puzzle.
    return {scored.move, outlook, std::max(scored.winnersMoves(), 1), scored.score, false};
}

bool judgeHasHorizon(const MoveHistory& history) {
    return history.rules().judgeReach(history.size()) == JudgeReach::Horizon;
}

MoveVerdict verdictOn(BoardMove move, const std::vector<MoveVerdict>& verdicts) {
    return *std::ranges::find(verdicts, move, &MoveVerdict::move);
}

} // namespace

BoardMove MoveAdvisor::choose(const MoveHistory& history, Connect4Level level, Random& random,
                              const std::atomic<bool>& stop) {
    if (rungOf(level) == topRung)
        level = Connect4Level::Perfect;
    if (level == Connect4Level::Random)
        return random.pick(history.legalMoves());
    if (level == Connect4Level::Perfect) {
        std::vector<int> columns(history.size().columns);
        std::iota(columns.begin(), columns.end(), 0);
        random.shuffle(columns);
        if (const std::optional<MoveVerdict> best = provedBest(history, columns, stop))
            return best->move;
        if (judgeHasHorizon(history)) {
            std::vector<MoveVerdict> guesses = estimateAll(history, analysisNodes, stop);
            random.shuffle(guesses);
            for (MoveVerdict& guess : guesses)
                guess.score += random.below(2);
            return firstNotLost(history, guesses, stop).move;
        }
    }
    return GeneralSearch(history, styleOf(level, history, random), stop).best(random).move;
}

MoveVerdict MoveAdvisor::hint(const MoveHistory& history, const std::atomic<bool>& stop) {
    if (const std::optional<MoveVerdict> best = provedBest(history, {}, stop))
        return *best;
    return firstNotLost(history, estimateAll(history, analysisNodes, stop), stop);
}

MoveVerdict MoveAdvisor::quickBest(const MoveHistory& history, const std::atomic<bool>& stop) {
    if (const std::optional<MoveVerdict> best = provedBest(history, {}, stop))
        return *best;
    return firstNotLost(history, estimateAll(history, reviewNodes, stop), stop);
}

std::vector<MoveVerdict> MoveAdvisor::judge(const MoveHistory& history, BoardMove wanted,
                                            const std::atomic<bool>& stop) {
    if (const std::optional<MoveVerdict> verdict = proved(history, wanted, stop))
        return {*verdict};
    if (!judgeHasHorizon(history))
        return estimateAll(history, analysisNodes, stop);
    // The judge may still know of the other moves, so their guesses wait until each is asked for.
    if (m_analysed.rules != &history.rules() || m_analysed.size != history.size() ||
        m_analysed.game != history.moves()) {
        std::vector<MoveVerdict> guesses = estimateAll(history, analysisNodes, stop);
        if (stop)
            return guesses;
        m_analysed = {&history.rules(), history.size(), history.moves(), std::move(guesses)};
    }
    return {verdictOn(wanted, m_analysed.verdicts)};
}

MoveReview MoveAdvisor::review(const MoveHistory& history, BoardMove played, const std::atomic<bool>& stop) {
    const std::optional<MoveVerdict> verdict = proved(history, played, stop);
    const bool hasHorizon = judgeHasHorizon(history);
    const std::optional<MoveVerdict> best =
        verdict || hasHorizon ? provedBest(history, std::array{int{played.column}}, stop) : std::nullopt;
    if (verdict && best)
        return {*verdict, *best};
    const std::vector<MoveVerdict> guesses = estimateAll(history, reviewNodes, stop);
    if (!hasHorizon)
        return {verdictOn(played, guesses), guesses.front()};
    const MoveVerdict known = verdict.value_or(verdictOn(played, guesses));
    return {known,
            std::ranges::max(known, best ? *best : firstNotLost(history, guesses, stop), {}, &MoveVerdict::worth)};
}

SearchStyle MoveAdvisor::styleOf(Connect4Level level, const MoveHistory& history, Random& random) const {
    if (const int rung = rungOf(level)) {
        SearchStyle style = RungHabits::of(rung).styleOfNextMove(random);
        style.nodes = budget(style.nodes, history);
        return style;
    }
    const auto sight = [&random](double chanceToOverlook, int movesSeen) {
        return random.chance(chanceToOverlook) ? movesSeen : SearchStyle::unlimited;
    };
    switch (level) {
    case Connect4Level::Easy: return {.depth = 2, .noise = 24, .estimateSwing = 6, .diagonalSight = sight(0.75, 1)};
    case Connect4Level::Medium:
        return {.depth = 4,
                .nodes = budget(30'000, history),
                .noise = 22,
                .estimateSwing = 18,
                .diagonalSight = sight(0.5, 2)};
    case Connect4Level::Strong: return {.depth = 8, .nodes = budget(300'000, history), .noise = 3};
    default: return {.nodes = budget(topLevelNodes, history), .noise = 1};
    }
}

/// A position costs time in proportion to the board's width, which a turn can swap with its height.
std::int64_t MoveAdvisor::budget(std::int64_t usualNodes, const MoveHistory& history) const {
    constexpr int usualWidth = 7;
    const int width = std::max({usualWidth, history.size().columns, history.size().rows});
    return usualNodes * m_effortPercent / 100 * usualWidth / width;
}

Judge* MoveAdvisor::judgeOf(const MoveHistory& history) {
    if (history.rules().judgeReach(history.size()) == JudgeReach::None)
        return nullptr;
    if (m_judgedRules != &history.rules()) {
        m_judge = history.rules().makeJudge();
        m_judgedRules = &history.rules();
    }
    return m_judge.get();
}

std::optional<MoveVerdict> MoveAdvisor::provedBest(const MoveHistory& history, std::span<const int> preferredColumns,
                                                   const std::atomic<bool>& stop) {
    Judge* exact = judgeOf(history);
    return exact ? exact->best(history, preferredColumns, budget(judgeNodes, history), stop) : std::nullopt;
}

std::optional<MoveVerdict> MoveAdvisor::proved(const MoveHistory& history, BoardMove move,
                                               const std::atomic<bool>& stop) {
    Judge* exact = judgeOf(history);
    return exact ? exact->judge(history, move, budget(judgeNodes, history), stop) : std::nullopt;
}

/// The best first.
std::vector<MoveVerdict> MoveAdvisor::estimateAll(const MoveHistory& history, std::int64_t nodes,
                                                  const std::atomic<bool>& stop) const {
    std::vector<MoveVerdict> verdicts;
    for (const ScoredMove& scored : GeneralSearch(history, {.nodes = budget(nodes, history)}, stop).scoreAll())
        verdicts.push_back(estimatedVerdict(scored));
    std::ranges::stable_sort(verdicts, std::greater(), &MoveVerdict::worth);
    return verdicts;
}

/// The best guess. A judge with a horizon that knows no best move may still show that a guess loses.
MoveVerdict MoveAdvisor::firstNotLost(const MoveHistory& history, std::vector<MoveVerdict> guesses,
                                      const std::atomic<bool>& stop) {
    for (;;) {
        MoveVerdict& leader = *std::ranges::max_element(guesses, {}, &MoveVerdict::worth);
        const bool mayBeWrong = !leader.isExact && judgeHasHorizon(history);
        const std::optional<MoveVerdict> exact = mayBeWrong ? proved(history, leader.move, stop) : std::nullopt;
        if (!exact)
            return leader;
        leader = *exact;
    }
}

void playMatchGame(const MoveHistory& start, std::array<Connect4Level, 2> levels, MoveAdvisor& advisor, Random& random,
                   MatchScore& score) {
    const std::atomic<bool> neverStop = false;
    const Side firstLevelsSide = score.games() % 2 == 0 ? Side::First : Side::Second;
    MoveHistory game = start;
    while (!game.state().isOver())
        game.playLegal(advisor.choose(game, levels[game.state().mover == firstLevelsSide ? 0 : 1], random, neverStop));
    if (const std::optional<Side> winner = game.state().winner())
        ++(*winner == firstLevelsSide ? score.wins : score.losses);
    else
        ++score.ties;
}

} // namespace parlor

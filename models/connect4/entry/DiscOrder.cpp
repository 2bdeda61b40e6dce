#include "models/connect4/entry/DiscOrder.h"

#include <unordered_set>

namespace parlor {

namespace {

/// More than the 7^7 ways to fill the columns of the usual board, where the answer is therefore always certain.
constexpr std::size_t mostDeadEnds = 1'000'000;

using ColumnHeights = std::array<std::int8_t, BoardSize::most>;

ColumnHeights heightsOf(const GameBoard& board) {
    ColumnHeights heights{};
    for (int column = 0; column < board.columns(); ++column)
        heights[column] = static_cast<std::int8_t>(board.height(column));
    return heights;
}

/// Takes the target's discs from the columns, bottom first, so that the sides alternate. Lines play no part, since a
/// board that ends without one never had one.
class AlternationSearch {
public:
    AlternationSearch(const GameBoard& start, const GameBoard& target, const std::atomic<bool>& stop)
        : m_target(target), m_stop(stop), m_heights(heightsOf(start)), m_goal(heightsOf(target)) {}

    DiscOrder run() {
        if (extend(0))
            return {DiscOrder::Finding::Found, m_columns, {}};
        return hasGivenUp() ? DiscOrder() : m_longest;
    }

private:
    bool extend(std::uint64_t key) {
        if (m_heights == m_goal)
            return true;
        if (m_deadEnds.contains(key) || hasGivenUp())
            return false;
        const std::vector<int> choices = columnsFor(m_columns.size() % 2 == 0 ? Side::First : Side::Second);
        if (choices.empty() && m_columns.size() >= m_longest.columns.size())
            noteDeadEnd();
        for (const int column : choices) {
            m_columns.push_back(column);
            ++m_heights[column];
            if (extend(key + scramble(static_cast<std::uint64_t>(column) + 1)))
                return true;
            --m_heights[column];
            m_columns.pop_back();
        }
        m_deadEnds.insert(key);
        return false;
    }

    /// Two discs of one side on top of each other need a move elsewhere between them. So the column with the most such
    /// pairs left goes first, while there still are moves elsewhere.
    std::vector<int> columnsFor(Side mover) const {
        std::vector<int> columns;
        for (int column = 0; column < m_target.columns(); ++column) {
            if (m_heights[column] < m_goal[column] && m_target.at({column, m_heights[column]}) == mover)
                columns.push_back(column);
        }
        std::ranges::sort(columns, std::greater(), [this](int column) {
            const std::uint32_t first = m_target.discs(Side::First)[column] >> m_heights[column];
            const std::uint32_t second = m_target.discs(Side::Second)[column] >> m_heights[column];
            return std::tuple(std::popcount((first & first >> 1) | (second & second >> 1)),
                              m_goal[column] - m_heights[column], -column);
        });
        return columns;
    }

    void noteDeadEnd() {
        m_longest.columns = m_columns;
        m_longest.cells.clear();
        for (int column = 0; column < m_target.columns(); ++column) {
            if (m_heights[column] < m_goal[column])
                m_longest.cells.push_back({column, m_heights[column]});
        }
    }

    bool hasGivenUp() const { return m_stop || m_deadEnds.size() >= mostDeadEnds; }

    const GameBoard& m_target;
    const std::atomic<bool>& m_stop;
    ColumnHeights m_heights;
    ColumnHeights m_goal;
    std::vector<int> m_columns;
    std::unordered_set<std::uint64_t> m_deadEnds; ///< by the sum of a random number for each drop's column
    DiscOrder m_longest{DiscOrder::Finding::NoAlternation, {}, {}};
};

} // namespace

DiscOrder DiscOrder::find(const MoveHistory& start, const GameBoard& target, const std::atomic<bool>& stop) {
    const GameBoard& given = start.state().board;
    const int lead = target.discCount(Side::First) - target.discCount(Side::Second);
    if (lead != 0 && lead != 1)
        return {Finding::WrongCounts, {}, {}};
    const int length = start.rules().traits().lineLength;
    const Side last = lead == 1 ? Side::First : Side::Second;
    const std::vector<DiscLine> own = target.lines(last, length);
    const std::vector<DiscLine> other = target.lines(opponentOf(last), length);
    if (!own.empty() && !other.empty())
        return {Finding::TwoWinners, {}, {own.front().to, other.front().to}};
    if (!other.empty())
        return {Finding::PlayedOn, {}, {other.front().to}};
    if (own.empty())
        return AlternationSearch(given, target, stop).run();

    // The last disc is on top of its column, and part of every line.
    DiscOrder best{Finding::PlayedOn, {}, {own.front().to}};
    for (int column = 0; column < target.columns(); ++column) {
        const BoardCell top{column, target.height(column) - 1};
        const auto passesTop = [top](const DiscLine& line) { return line.contains(top); };
        if (top.row < given.height(column) || !std::ranges::all_of(own, passesTop))
            continue;
        GameBoard before = target;
        before.put(top, std::nullopt);
        DiscOrder order = AlternationSearch(given, before, stop).run();
        if (order.finding == Finding::Found) {
            order.columns.push_back(column);
            return order;
        }
        if (best.finding != Finding::GaveUp)
            best = order;
    }
    return best;
}

} // namespace parlor

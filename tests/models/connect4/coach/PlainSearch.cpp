#include "tests/models/connect4/coach/PlainSearch.h"

#include <utility>

namespace parlor {

namespace {

constexpr std::array centreFirst{3, 2, 4, 1, 5, 0, 6};

} // namespace

PlainSearch::PlainSearch(const std::string& moves) {
    for (const char move : moves == "start" ? std::string() : moves)
        play(move - '1');
}

bool PlainSearch::winsBy(int column, int moves) {
    if (moves == 0 || !canPlay(column))
        return false;
    if (makesLine(column) || moves == 1)
        return makesLine(column);
    play(column);
    bool hasReply = false;
    bool escapes = false;
    for (const int reply : centreFirst) {
        hasReply = hasReply || canPlay(reply);
        escapes = escapes || (canPlay(reply) && makesLine(reply));
    }
    for (const int reply : centreFirst)
        escapes = escapes || (canPlay(reply) && !losesBy(reply, moves - 1));
    takeBack(column);
    return hasReply && !escapes;
}

bool PlainSearch::losesBy(int column, int moves) {
    if (makesLine(column))
        return false;
    play(column);
    const bool loses = wins(moves);
    takeBack(column);
    return loses;
}

bool PlainSearch::makesLine(int column) const {
    const std::uint64_t discs = m_discs[0] | std::uint64_t{1} << (8 * column + m_heights[column]);
    const auto along = [discs](int step) { return discs & discs >> step & discs >> 2 * step & discs >> 3 * step; };
    return (along(1) | along(7) | along(8) | along(9)) != 0;
}

bool PlainSearch::wins(int moves) {
    bool found = false;
    for (const int column : centreFirst)
        found = found || (moves > 0 && canPlay(column) && makesLine(column));
    if (found || moves <= 1)
        return found;
    const std::uint64_t key = m_discs[0] + (m_discs[0] | m_discs[1]);
    if (const auto known = m_known.at(moves).find(key); known != m_known[moves].end())
        return known->second;
    for (const int column : centreFirst)
        found = found || winsBy(column, moves);
    return m_known[moves][key] = found;
}

void PlainSearch::play(int column) {
    m_discs[0] |= std::uint64_t{1} << (8 * column + m_heights[column]++);
    std::swap(m_discs[0], m_discs[1]);
}

void PlainSearch::takeBack(int column) {
    std::swap(m_discs[0], m_discs[1]);
    m_discs[0] ^= std::uint64_t{1} << (8 * column + --m_heights[column]);
}

} // namespace parlor

#include "models/connect4/rules/LineProspects.h"

#include <QtGlobal>

namespace parlor {

namespace {

constexpr int begunLineWorth = 1;
constexpr int twoShortWorth = 3;
constexpr int threatWorth = 10;
constexpr int threatOnOwnRowWorth = 16;
constexpr int stackedThreatsWorth = 40;
constexpr int unstoppableWorth = 400;

/// A word holds three lanes of one column, shifted so that level, rising and falling lines each lie in one bit.
constexpr int laneWidth = BoardSize::most + 1;
constexpr std::uint64_t laneMask = (1U << laneWidth) - 1;

template <int Length>
std::uint64_t intoLanes(std::uint64_t column, int step) {
    return column | (column >> step) << laneWidth | (column >> (Length - 1 - step)) << (2 * laneWidth);
}

template <int Length>
std::uint32_t outOfLanes(std::uint64_t lanes, int step) {
    const std::uint64_t rising = lanes >> laneWidth & laneMask;
    const std::uint64_t falling = lanes >> (2 * laneWidth);
    return static_cast<std::uint32_t>((lanes & laneMask) | rising << step | falling << (Length - 1 - step));
}

/// Values the open lines that cross columns, and notes in `threats` the cells that would complete one.
template <int Length>
int weighOpenLines(const GameBoard& board, Side side, GameBoard::Masks& threats) {
    const GameBoard::Masks& own = board.discs(side);
    const GameBoard::Masks& other = board.discs(opponentOf(side));
    const std::uint32_t allRows = (1U << board.rows()) - 1;
    int worth = 0;
    for (int start = 0; start + Length <= board.columns(); ++start) {
        std::array<std::uint64_t, Length> held{};
        std::uint64_t begun = 0;
        std::uint64_t open = ~0ULL;
        std::uint64_t complete = ~0ULL;
        std::uint64_t oneShort = ~0ULL;
        std::uint64_t twoShort = ~0ULL;
        for (int step = 0; step < Length; ++step) {
            held[step] = intoLanes<Length>(own[start + step], step);
            open &= intoLanes<Length>(allRows & ~other[start + step], step);
            begun |= held[step];
            twoShort = (twoShort & held[step]) | oneShort;
            oneShort = (oneShort & held[step]) | complete;
            complete &= held[step];
        }
        if ((open & begun) == 0)
            continue;
        worth += begunLineWorth * std::popcount(open & begun) + twoShortWorth * std::popcount(open & twoShort);
        for (int step = 0; (open & oneShort) != 0 && step < Length; ++step)
            threats[start + step] |= outOfLanes<Length>(open & oneShort & ~held[step], step);
    }
    return worth;
}

template <int Length>
int weighSide(const GameBoard& board, Side side, bool isToMove) {
    GameBoard::Masks threats{};
    int worth = weighOpenLines<Length>(board, side, threats);
    // As the board fills, the first player gets the odd rows and the second the even ones.
    const std::uint32_t ownRows = side == Side::First ? 0x55555555 : 0xaaaaaaaa;
    int playableThreats = 0;
    for (int column = 0; column < board.columns(); ++column) {
        const int height = board.height(column);
        const int run = height - static_cast<int>(std::bit_width(board.discs(opponentOf(side))[column]));
        if (run >= Length - 2 && height + Length - run <= board.rows()) {
            worth += twoShortWorth;
            threats[column] |= run == Length - 1 ? 1U << height : 0;
        }
        const std::uint32_t cells = threats[column];
        if (cells == 0)
            continue;
        const std::uint32_t playable = cells & 1U << height;
        playableThreats += playable != 0 ? 1 : 0;
        worth += threatWorth * std::popcount(cells) + ((cells & ~playable & ownRows) != 0 ? threatOnOwnRowWorth : 0) +
                 ((cells & cells >> 1) != 0 ? stackedThreatsWorth : 0);
    }
    if (isToMove)
        return worth + (playableThreats >= 1 ? 2 * unstoppableWorth : 0);
    return worth + (playableThreats >= 2 ? unstoppableWorth : 0);
}

} // namespace

int lineProspects(const GameBoard& board, Side mover, int length) {
    Q_ASSERT(length == 4 || length == 5);
    const auto weigh = length == 5 ? weighSide<5> : weighSide<4>;
    return weigh(board, mover, true) - weigh(board, opponentOf(mover), false);
}

} // namespace parlor

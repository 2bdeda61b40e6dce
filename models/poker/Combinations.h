#pragma once

#include "models/poker/Card.h"

#include <array>

namespace parlor {

/// In how many ways `chosen` cards, at most 7, can be chosen from `cards`, at most 53.
inline int waysToChoose(int cards, int chosen) {
    static constexpr auto pascal = [] {
        std::array<std::array<int, 8>, Card::count + 2> rows{};
        rows[0][0] = 1;
        for (int row = 1; row <= Card::count + 1; ++row) {
            for (int column = 0; column < 8; ++column)
                rows[row][column] = rows[row - 1][column] + (column > 0 ? rows[row - 1][column - 1] : 0);
        }
        return rows;
    }();
    return pascal[cards][chosen];
}

} // namespace parlor

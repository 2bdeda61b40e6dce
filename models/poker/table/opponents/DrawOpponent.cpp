#include "models/poker/table/opponents/DrawOpponent.h"

#include "models/poker/table/opponents/ExpertOpponent.h"
#include "models/poker/table/opponents/PlayingStyle.h"
#include "models/poker/table/opponents/shark/SharkOpponent.h"

namespace parlor {

std::unique_ptr<DrawOpponent> DrawOpponent::create(Level level) {
    switch (level) {
    case Caller: return std::make_unique<StyledOpponent>(PlayingStyle::alwaysCalling());
    case Easy: return std::make_unique<StyledOpponent>(PlayingStyle::looseAndTimid());
    case Medium: return std::make_unique<StyledOpponent>(PlayingStyle::solid());
    case Shark: return std::make_unique<SharkOpponent>();
    case Expert: break;
    }
    return std::make_unique<ExpertOpponent>(HeadsUpStrategy::shipped());
}

TableMove DrawOpponent::choose(const SeatView& view, Random& random) const {
    const MoveMix mix = consider(view, random);
    double left = random.fraction();
    for (const auto& [move, chance] : mix) {
        left -= chance;
        if (left < 0)
            return move;
    }
    return mix.last().move;
}

} // namespace parlor

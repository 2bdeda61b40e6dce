#pragma once

#include "models/questions/world/World.h"

#include <vector>

namespace parlor {

/// Which replies settle which questions, as the table shows: a reply settles a question if hardly any thing with that
/// reply gives one of the question's answers, while the things with the opposite reply often do.
class Implications {
public:
    explicit Implications(const World& world);

    /// Only a firm yes or no to a question settles anything.
    bool settles(const RoundTurn& turn, NodeId question) const;

private:
    /// The things that lean to one reply, a bit each.
    struct Side {
        std::vector<std::uint64_t> things;
        int count = 0;

        /// Which part of this side lies on the other too.
        double shareOn(const Side& other) const;
    };

    std::vector<std::array<Side, 2>> m_sides; ///< for each question, no and yes
};

} // namespace parlor

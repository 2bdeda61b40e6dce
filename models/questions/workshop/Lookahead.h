#pragma once

#include "models/questions/workshop/Traits.h"

#include <span>

namespace parlor {

/// Chooses a question for a few things by trying out the most even ones. The most even question is not always the
/// best: it may leave two halves that only lopsided questions part.
class Lookahead {
public:
    static constexpr int maxThings = 64;

    Lookahead(const Traits& traits, std::span<const int> things, std::span<const int> questions);

    /// The place among the questions of the one that led to the shallowest tree. Each must have a thing on either side,
    /// and one at least a reply from every thing.
    int best() const;

private:
    using Things = std::uint64_t; ///< a bit for each

    struct Sides {
        Things yes = 0;
        Things no = 0;
    };

    int totalDepth(Things things) const;

    Things m_all;
    std::vector<Sides> m_questions;
};

} // namespace parlor

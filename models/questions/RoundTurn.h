#pragma once

#include "models/questions/QuestionNode.h"

#include <cstdint>
#include <vector>

namespace parlor {

/// The values are stored with an unfinished round.
enum class Reply : std::uint8_t { Yes = 0, Probably = 1, DontKnow = 2, ProbablyNot = 3, No = 4 };

/// From 1 for yes to -1 for no.
constexpr double leaningOf(Reply reply) {
    return 1 - static_cast<int>(reply) / 2.0;
}

/// A question that was asked, or an answer that was guessed, and what the person said.
struct RoundTurn {
    NodeId node = noNode;
    Reply reply = Reply::DontKnow;
};

struct Suspect {
    NodeId answer = noNode;
    double chance = 0;
};

/// How sure the computer is.
struct Hunch {
    std::vector<Suspect> favourites; ///< the few likeliest answers, best first
    int likelyAnswers = 0;           ///< as many equally likely answers would leave it as unsure
};

} // namespace parlor

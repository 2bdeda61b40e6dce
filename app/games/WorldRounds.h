#pragma once

#include "app/Profile.h"
#include "models/questions/world/play/WorldRound.h"
#include "models/questions/world/play/YouGuessRound.h"
#include "models/records/StoredState.h"

namespace parlor {

/// The two rounds of 20 Questions that are played on the World, joined to their stored states and the records. Each is
/// made when it is first asked for.
class WorldRounds {
public:
    /// `replied` is called for each turn that is played.
    WorldRounds(Profile& profile, std::function<void()> replied) : m_profile(profile), m_replied(std::move(replied)) {}

    WorldMemory& memory() { return m_memory; }
    WorldRound& world();
    YouGuessRound& youGuess();
    /// The rounds are one player's; the memory is everyone's.
    void leavePlayer();

private:
    Profile& m_profile;
    std::function<void()> m_replied;
    WorldMemory m_memory{m_profile.records()};
    StoredState<SavedWorldRound> m_storedWorld{m_profile.records(), "questions/world"};
    StoredState<SavedYouGuess> m_storedYouGuess{m_profile.records(), "questions/you-guess"};
    std::optional<WorldRound> m_world;
    std::optional<YouGuessRound> m_youGuess;
};

} // namespace parlor

#pragma once

#include "models/common/Result.h"
#include "models/questions/GuessingRound.h"
#include "models/questions/world/WorldLesson.h"
#include "models/questions/world/guesser/WorldGuesser.h"

#include <QCoreApplication>

namespace parlor {

/// One round against the World, for the window and the console alike. A new thing needs no invented question: a few
/// more of the World's own part it from its nearest neighbour.
class WorldGame : public GuessingRound {
    Q_DECLARE_TR_FUNCTIONS(WorldGame)

public:
    static constexpr int longestName = 60;
    static constexpr int mostPartingQuestions = 5;

    /// Begins the round, or takes it up after `turns`.
    explicit WorldGame(World world, int turnLimit = RoundRules::fairTurns, std::vector<RoundTurn> turns = {});

    const World& world() const { return worldGuesser().world(); }

    /// Tells a stumped computer what the thing was. Refused for a name that is blank or too long.
    Status name(const QString& text, WorldLanguage language);
    /// Whether the name was only one of the known thing's other names, and so may stand for a thing of its own.
    bool canInsist() const;
    /// Learns the named thing as a new one after all.
    void insist();

    /// The earlier turn that prompt() is asked to check, if it is.
    std::optional<RoundTurn> checkedTurn() const;
    /// What there is to store in the stage Learned.
    WorldLesson lesson() const;

private:
    const WorldGuesser& worldGuesser() const { return static_cast<const WorldGuesser&>(*m_guesser); }
    void conclude() override;
    void place() override;
    RoundReview reviewOf(NodeId thing) const;

    WorldLanguage m_language = WorldLanguage::English;
};

} // namespace parlor

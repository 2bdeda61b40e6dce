#include "app/games/Games.h"

#include "app/games/Connect4Wiring.h"
#include "app/games/EquityWiring.h"
#include "app/games/GuessWiring.h"
#include "app/games/PerPlayer.h"
#include "app/games/PokerStudyWiring.h"
#include "app/games/PokerTableWiring.h"
#include "app/games/QuestionsWiring.h"
#include "app/games/RecordsWiring.h"

namespace parlor {

void wireGames(Profile& profile, Wirings& wirings) {
    wirings.push_back(PerPlayer::of<Connect4Wiring>(profile));
    wirings.push_back(PerPlayer::of<PokerTableWiring>(profile));
    wirings.push_back(std::make_unique<PokerStudyWiring>(profile));
    wirings.push_back(std::make_unique<EquityWiring>(profile));
    wirings.push_back(std::make_unique<QuestionsWiring>(profile));
    wirings.push_back(PerPlayer::of<GuessWiring>(profile));
    wirings.push_back(std::make_unique<RecordsWiring>(profile, wirings));
}

} // namespace parlor

#include "app/games/GuessWiring.h"

#include "app/Profile.h"
#include "models/guess/NumberInput.h"
#include "views/guess/GuessPage.h"

namespace parlor {

Page* GuessWiring::createPage(const QString& /*key*/) {
    auto* game = new GuessGame(profile().nextSeed(), this);
    game->restore(profile().readGroup("guess"));
    connect(game, &GuessGame::changed, this, [this, game] { profile().writeGroup("guess", game->save()); });
    connect(game, &GuessGame::secretFound, this, [this](NumberRange range, int guesses) {
        const PlayerResult result{profile().person(), Outcome::Unranked, static_cast<double>(guesses)};
        profile().records().add({"guess", rangeKey(range), {result}, {}});
    });
    return new GuessPage(*game);
}

} // namespace parlor

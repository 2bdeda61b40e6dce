#include "models/connect4/ladder/LadderWin.h"

namespace parlor {

std::optional<LadderWin> LadderWin::in(const SavedConnect4Game& game) {
    const std::optional<Side> winner = game.line.state().winner();
    if (!winner)
        return std::nullopt;
    const DiscColour colour = *winner == Side::First ? game.setup.starter : otherColour(game.setup.starter);
    const PlayerName person = game.setup.nameOf(colour);
    const std::optional<Connect4Level> rival = game.setup.seats[indexOf(otherColour(colour))].level;
    if (person.isComputer || !rival || rungOf(*rival) == 0)
        return std::nullopt;
    LadderWin win{person.name, rungOf(*rival), game.helped[indexOf(colour)], std::nullopt};
    if (!win.wasHelped && win.rung < topRung)
        win.next = setupOnRung(game.setup, win.rung + 1);
    return win;
}

Connect4Setup setupOnRung(Connect4Setup setup, int rung, const QString& stranger) {
    setup.starter = setup.seats[0].level && !setup.seats[1].level ? DiscColour::Yellow : DiscColour::Red;
    if (SeatChoice& climber = setup.seats[indexOf(setup.starter)]; climber.level)
        climber = {std::nullopt, stranger};
    setup.seats[indexOf(otherColour(setup.starter))].level = levelOnRung(rung);
    return setup;
}

} // namespace parlor

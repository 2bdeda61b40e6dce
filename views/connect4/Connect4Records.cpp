#include "views/connect4/Connect4Records.h"

#include "models/connect4/BoardNotation.h"
#include "models/connect4/Connect4Game.h"
#include "views/records/StoryParts.h"

namespace parlor {

namespace {

constexpr int listedGames = 1000;

QString boardTitle(const QString& variant) {
    const Result<MoveHistory> game = BoardNotation::parseVariant(variant);
    if (!game)
        return variant;
    return QStringLiteral("%1 %2").arg(game->rules().title(), variant.section(u' ', -1).replace(u'x', u'×'));
}

QString seatName(const GameRecord& game, int seat) {
    const QString name = game.results.value(seat).player.shown();
    return name.isEmpty() ? "–" : name;
}

QString resultOf(const GameRecord& game) {
    const Outcome first = game.results.value(0).outcome;
    return first == Outcome::Tie ? Connect4Records::tr("Tie") : seatName(game, first == Outcome::Win ? 0 : 1);
}

QString seatWithHelp(const GameRecord& game, int seat) {
    const PlayerResult result = game.results.value(seat);
    const bool wasHelped = game.helped && result.sharesHelp && !result.player.isComputer;
    return wasHelped ? Connect4Records::tr("%1 (with help)").arg(seatName(game, seat)) : seatName(game, seat);
}

} // namespace

GameStory Connect4Records::story() {
    static constexpr RecordKind kind = Connect4Game::recordKind;
    const auto title = [](const QString& variant) { return tr("Connect Four, %1").arg(boardTitle(variant)); };
    return {
        .page = "connect4",
        .title = tr("Connect Four"),
        .invitation = tr("Finish a game, and your wins are counted here."),
        .card = [](Records& records, const PlayerName& player) { return StoryParts::winsCard(records, player, kind); },
        .bests = {StoryParts::winsInARow(kind, title)},
        .duels = kind};
}

RecordsTab Connect4Records::tab(Records& records, const std::function<void(const GameRecord&)>& review) {
    RecordsPanel* standings =
        RecordsPanel::ofStandings(records, Connect4Game::recordKind, tr("Standings"),
                                  {{tr("Game"), [](const Standing& standing) { return boardTitle(standing.variant); }},
                                   {tr("Won"), &Standing::wins},
                                   {tr("Lost"), &Standing::losses},
                                   {tr("Tied"), &Standing::ties},
                                   {tr("Streak"), &Standing::streak},
                                   {tr("Longest"), &Standing::longestStreak},
                                   {tr("With help"), &Standing::helped}},
                                  tr("Finish a game of Connect Four, and its result appears here."));

    auto* games = new RecordsModel<GameRecord>(
        [&records] { return records.games(Connect4Game::recordKind, listedGames); },
        {{tr("Finished"), &GameRecord::finished},
         {tr("Game"), [](const GameRecord& game) { return boardTitle(game.variant); }},
         {tr("Players"),
          [](const GameRecord& game) { return tr("%1 against %2").arg(seatWithHelp(game, 0), seatWithHelp(game, 1)); }},
         {tr("Winner"), resultOf}});
    auto* history = new RecordsPanel("connect4Games", tr("Finished games"), games,
                                     tr("Each finished game is kept, so that you can review it."));
    history->addCommand("reviewGame", tr("Review"), true, [review, games](int row) {
        // A copy, as the table may be read again while the game opens.
        review(GameRecord(games->rowAt(row)));
    });
    return {{standings, history}};
}

} // namespace parlor

#include "app/cli/PokerTableCommands.h"

#include "models/common/SafeSave.h"
#include "models/poker/table/opponents/DrawMatch.h"
#include "models/poker/table/opponents/ExpertOpponent.h"
#include "models/poker/table/opponents/StrategyTrainer.h"

namespace parlor {

namespace {

constexpr qint64 mostTableHands = 100'000'000'000;

std::function<void(double)> percentDone(Console& console) {
    return [&console](double share) { console.showProgress(QString("%1%").arg(static_cast<int>(100 * share))); };
}

Result<std::unique_ptr<DrawOpponent>> drawOpponentNamed(const QString& name) {
    const QStringList levels = DrawOpponent::levelKeys();
    if (levels.contains(name, Qt::CaseInsensitive) || (!name.contains('.') && !QFile::exists(name)))
        return DrawOpponent::create(static_cast<DrawOpponent::Level>(Arguments::toChoice("PLAYER", name, levels)));
    const Result<HeadsUpStrategy> strategy = HeadsUpStrategy::read(name);
    if (!strategy)
        return strategy.failure();
    return std::unique_ptr<DrawOpponent>(std::make_unique<ExpertOpponent>(*strategy));
}

void playDrawMatch(const Arguments& arguments, Console& console) {
    const DrawMatch match{arguments.number("hands", 1, mostTableHands),
                          static_cast<int>(arguments.number("seats", TableState::minSeats, TableState::maxSeats)),
                          arguments.seed()};
    const auto first = drawOpponentNamed(arguments.operand(0));
    const auto second = drawOpponentNamed(arguments.operand(1));
    if (!first || !second)
        return console.complain(first ? second.error() : first.error());
    const DrawMatch::Score score = match.play(**first, **second, percentDone(console));
    console.showProgress({});
    console.print(QString::number(score.won, 'f', 2) + ' ' + QString::number(score.margin, 'f', 2));
}

void trainDrawStrategy(const Arguments& arguments, Console& console) {
    const qint64 iterations = arguments.number("iterations", 1, mostTableHands);
    const std::uint64_t seed = arguments.seed();
    std::optional<HeadsUpStrategy> target;
    if (arguments.isSet("against")) {
        const QString name = arguments.text("against");
        const bool isExpert = name.compare("expert", Qt::CaseInsensitive) == 0;
        const Result<HeadsUpStrategy> read = isExpert ? HeadsUpStrategy::shipped() : HeadsUpStrategy::read(name);
        if (!read)
            return console.complain(read.error());
        target = *read;
    }
    // A file that cannot be written is reported before the training, not after it.
    SafeSave file(arguments.operand(0));
    if (file.write(""))
        file.write(StrategyTrainer(seed, target).train(iterations, percentDone(console)).toBytes());
    console.showProgress({});
    if (const Status saved = file.commit(); !saved)
        console.complain(saved.error());
}

} // namespace

Command pokerMatchCommand() {
    return {"match",
            "PLAYER PLAYER",
            "Plays five-card draw between two computers.\n"
            "A player is caller, easy, medium, expert, shark, which learns as it plays, or a file from `poker "
            "train`.\nEach deal is played from every "
            "seat.\nPrints the big blinds that the first wins per 100 hands, and the 95% margin.",
            {{"hands", "How many hands to play.", "N"},
             {"seats", "The size of the table, 2 to 6; the second player takes all seats but one.", "N", "2"},
             Arguments::seedOption()},
            playDrawMatch};
}

Command pokerTrainCommand() {
    return {"train",
            "FILE",
            "Trains a strategy for five-card draw between two players, and saves it.",
            {{"iterations", "How many deals to learn from (100,000,000).", "N", "100000000"},
             {"against", "Learn to beat this strategy, expert or a file, instead of playing against itself.", "PLAYER"},
             Arguments::seedOption()},
            trainDrawStrategy};
}

} // namespace parlor

#include "views/guess/GuessWording.h"

#include "models/guess/Halving.h"
#include "models/guess/TurnsModel.h"

#include <QLocale>

namespace parlor {

namespace {

QString inDigits(qint64 number) {
    return QLocale().toString(number);
}

} // namespace

GuessWording GuessWording::of(const GuessGame& game) {
    GuessWording words = game.roundAs<PlayerRound>()     ? of(*game.roundAs<PlayerRound>())
                         : game.roundAs<ComputerRound>() ? of(*game.roundAs<ComputerRound>())
                                                         : of(*game.roundAs<LiarsRound>(), game.setup().lies);
    const NumberRange range = game.setup().range;
    if (game.round().isOver())
        words.hints =
            game.canTakeBack() ? tr("Enter plays again, Backspace takes an answer back") : tr("Enter plays again");
    else if (game.setup().computerGuesses)
        words.heading = tr("Think of a number from %1 to %2").arg(inDigits(range.low), inDigits(range.high));
    return words;
}

QString GuessWording::stars(int stars) {
    return tr("%n star(s) out of 3.", nullptr, stars);
}

GuessWording GuessWording::of(const PlayerRound& round) {
    const NumberRange range = round.range();
    GuessWording words{tr("Guess my number, from %1 to %2").arg(inDigits(range.low), inDigits(range.high)),
                       tr("Type a number, Enter guesses"),
                       tr("What is your first guess?"),
                       {},
                       tr("3 stars for %n or fewer", nullptr, halving::worstCase(range))};
    if (round.isOver()) {
        words.heading = tr("You got it in %n guess(es)!", nullptr, round.turnCount());
        words.prompt = tr("Yes, it is %1!").arg(inDigits(round.secret()));
        words.remark = stars(halving::starsFor(range, round.turnCount())) + u' ' +
                       tr("Always guessing the middle finds this number in %n guess(es).", nullptr,
                          halving::guessesFor(range, round.secret()));
    } else if (round.turnCount() > 0) {
        const auto [number, verdict] = round.turns().last();
        const bool isHigher = verdict == GuessVerdict::TooLow;
        words.prompt = TurnsModel::arrowFor(verdict) + u' ' + (isHigher ? tr("Higher!") : tr("Lower!"));
        words.remark =
            (isHigher ? tr("My number is higher than %1.") : tr("My number is lower than %1.")).arg(inDigits(number));
        words.isDirection = true;
    }
    return words;
}

GuessWording GuessWording::of(const ComputerRound& round) {
    const int worst = halving::worstCase(round.range());
    GuessWording words{{},
                       tr("↑ higher, ↓ lower, C correct, Backspace goes back"),
                       tr("Is it %1?").arg(inDigits(round.guess())),
                       tr("I will need at most %n guess(es).", nullptr, worst),
                       tr("at most %n", nullptr, worst)};
    if (round.isFound()) {
        words.heading = tr("I got it in %n guess(es)!", nullptr, round.turnCount());
        words.prompt = tr("Your number is %1").arg(inDigits(round.guess()));
        words.remark.clear();
    } else if (round.isOver()) {
        words.heading = tr("Your answers conflict");
        words.prompt = tr("That cannot be");
        words.remark = round.conflict();
    }
    return words;
}

GuessWording GuessWording::of(const LiarsRound& round, int allowedLies) {
    const int worst = round.worstCase();
    if (!round.isOver()) {
        return {{},
                tr("Y yes, N no, Backspace goes back"),
                tr("Is it greater than %1?").arg(inDigits(round.threshold())),
                tr("You may tell up to %n lie(s). I will find your number all the same.", nullptr, allowedLies),
                round.isWorstCaseProven() ? tr("at most %n", nullptr, worst) : tr("about %n in all", nullptr, worst)};
    }
    QStringList places;
    for (const int turn : round.faultyTurns())
        places.append(inDigits(turn + 1));
    const int lies = static_cast<int>(places.size());
    const QString remark =
        lies == 0 ? tr("You told no lie.")
                  : tr("You lied in answer(s) %1.", nullptr, lies).arg(QLocale().createSeparatedList(places));
    if (round.isOverruled())
        return {tr("More lies than we agreed"), {}, tr("That takes %n lie(s)", nullptr, lies), remark, {}};
    return {tr("I got it in %n question(s)!", nullptr, worst),
            {},
            tr("Your number is %1").arg(inDigits(round.number())),
            remark,
            {}};
}

} // namespace parlor

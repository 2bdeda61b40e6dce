#include "app/cli/Command.h"
#include "models/guess/Halving.h"
#include "models/guess/HonestRounds.h"
#include "models/guess/LiarsRound.h"
#include "models/guess/NumberInput.h"

namespace parlor {

namespace {

constexpr int hardestSecretsShown = 10;

std::optional<NumberRange> askForRange(const Arguments& arguments, Console& console) {
    std::optional<QString> path = arguments.operand(0);
    while (path && path->isEmpty())
        path = console.ask("Enter the file name containing the range for the secret number: ");
    if (!path)
        return std::nullopt;
    const Result<NumberRange> range = getRangeFromFile(*path);
    if (range)
        return *range;
    console.complain(range.error());
    return std::nullopt;
}

/// `playRound` returns false at the end of the input.
void playGuessRounds(Console& console, const std::function<bool()>& playRound) {
    while (playRound() && console.askYesNo("Play again?").value_or(false)) {
    }
}

bool personGuesses(PlayerRound round, Console& console) {
    const QString prompt = QStringLiteral("Your guess (%1 to %2)? ").arg(round.range().low).arg(round.range().high);
    while (!round.isOver()) {
        const std::optional<QString> typed = console.ask(prompt);
        if (!typed)
            return false;
        if (const Result<GuessVerdict> verdict = round.play(*typed); !verdict)
            console.note(verdict.error());
        else if (*verdict != GuessVerdict::Correct)
            console.print(*verdict == GuessVerdict::TooHigh ? "Too high." : "Too low.");
    }
    console.print(QStringLiteral("You got it in %1 guesses!").arg(round.turnCount()));
    return true;
}

std::optional<GuessVerdict> askForVerdict(qint64 guess, Console& console) {
    const QString prompt = QStringLiteral("Is it %1? (h = too high, l = too low, c = correct)? ").arg(guess);
    while (const std::optional<QString> reply = console.ask(prompt)) {
        const QString word = reply->toLower().remove("too ");
        if (word == "h" || word == "high")
            return GuessVerdict::TooHigh;
        if (word == "l" || word == "low")
            return GuessVerdict::TooLow;
        if (word == "c" || word == "correct")
            return GuessVerdict::Correct;
        console.note("Please answer h, l or c.");
    }
    return std::nullopt;
}

QString thinkOfANumber(NumberRange range) {
    return QStringLiteral("Think of a number from %1 to %2.").arg(range.low).arg(range.high);
}

bool computerGuesses(NumberRange range, Console& console) {
    console.print(thinkOfANumber(range) +
                  QStringLiteral(" I will need at most %1 guesses.").arg(halving::worstCase(range)));
    ComputerRound round(range);
    while (!round.isOver()) {
        const std::optional<GuessVerdict> verdict = askForVerdict(round.guess(), console);
        if (!verdict)
            return false;
        round.play(*verdict);
    }
    console.print(round.isFound() ? QStringLiteral("I got it in %1 guesses!").arg(round.turnCount())
                                  : round.conflict());
    return true;
}

bool computerOutwitsLiar(NumberRange range, int lies, Console& console) {
    const QString times = QStringList{"once", "twice", "three times"}.at(lies - 1);
    console.print(thinkOfANumber(range) + QStringLiteral(" You may lie %1 at most.").arg(times));
    LiarsRound round(range, lies);
    while (!round.isOver()) {
        const std::optional<bool> greater =
            console.askYesNo(QStringLiteral("Is it greater than %1?").arg(round.threshold()));
        if (!greater)
            return false;
        round.play(*greater);
    }
    console.print(QStringLiteral("Your number is %1.").arg(round.number()));
    for (const int turn : round.faultyTurns())
        console.print(QStringLiteral("Answer %1, about %2, was a lie.").arg(turn + 1).arg(round.turns()[turn].number));
    if (round.faultyTurns().isEmpty())
        console.print("You told no lie.");
    console.print(QStringLiteral("No other number is left, unless you lied more than %1.").arg(times));
    return true;
}

void guessPlay(const Arguments& arguments, Console& console) {
    Random random(arguments.seed());
    if (const std::optional<NumberRange> range = askForRange(arguments, console))
        playGuessRounds(console, [&] { return personGuesses({*range, getSecret(*range, random)}, console); });
}

void guessComputer(const Arguments& arguments, Console& console) {
    const int lies = static_cast<int>(arguments.number("lies", 0, LiarsStrategy::maxLies));
    const std::optional<NumberRange> range = askForRange(arguments, console);
    if (!range)
        return;
    if (lies == 0)
        playGuessRounds(console, [&] { return computerGuesses(*range, console); });
    else if (const Status allowed = LiarsRound::check(*range); !allowed)
        console.complain(allowed.error());
    else
        playGuessRounds(console, [&] { return computerOutwitsLiar(*range, lies, console); });
}

void guessAnalyse(const Arguments& arguments, Console& console) {
    const std::optional<NumberRange> range = askForRange(arguments, console);
    if (!range)
        return;
    console.print("range: " + rangeKey(*range));
    console.print(QStringLiteral("worst: %1").arg(halving::worstCase(*range)));
    console.print(QStringLiteral("mean: %1").arg(halving::mean(*range), 0, 'f', 3));
    int guesses = 0;
    for (const quint64 secrets : halving::secretsByGuesses(*range))
        console.print(QStringLiteral("guesses %1: %2").arg(++guesses).arg(secrets));
    QString hardest = "hardest:";
    for (const qint64 secret : halving::hardestSecrets(*range, hardestSecretsShown))
        hardest += ' ' + QString::number(secret);
    console.print(hardest);
}

} // namespace

CommandGroup guessCommands() {
    const QCommandLineOption lies("lies", "How many of your answers may be lies, up to 3.", "K", "0");
    return {"guess",
            {{"play", "[FILE]", "You guess a secret from the range in FILE.", {Arguments::seedOption()}, guessPlay},
             {"computer", "[FILE]", "The computer guesses your secret.", {lies}, guessComputer},
             {"analyse", "[FILE]", "Counts the guesses that halving needs.", {}, guessAnalyse}}};
}

} // namespace parlor

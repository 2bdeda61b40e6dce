#include "app/cli/RoundPrompts.h"

#include "models/questions/world/World.h"

namespace parlor {

namespace {

/// In the order of Reply.
constexpr std::array replyWords{"yes", "probably", "don't know", "probably not", "no"};

std::optional<Reply> askLoosely(Console& console, const QString& question) {
    while (const std::optional<QString> typed = console.ask(question + " (y/n/py/pn/?)? ")) {
        const QString word = typed->simplified().toLower();
        for (std::size_t reply = 0; reply < replyWords.size(); ++reply) {
            if (word == replyCodes.at(reply) || word == replyWords.at(reply))
                return static_cast<Reply>(reply);
        }
        console.note("Please answer y, n, py (probably), pn (probably not) or ? (don't know).");
    }
    return std::nullopt;
}

} // namespace

bool takeTurn(Console& console, GuessingRound& round, const QString& text) {
    const bool isGuess = round.stage() == GuessingRound::Stage::Guessing;
    std::optional<Reply> reply;
    if (round.accepts(Reply::DontKnow))
        reply = askLoosely(console, text);
    else if (const auto isYes = console.askYesNo(isGuess ? "Would your object happen to be " + text + '?' : text))
        reply = *isYes ? Reply::Yes : Reply::No;
    if (reply)
        round.reply(*reply);
    return reply.has_value();
}

std::optional<QString> askText(Console& console, const QString& prompt) {
    std::optional<QString> text = console.ask(prompt);
    while (text && text->isEmpty())
        text = console.ask(prompt);
    return text;
}

std::optional<QString> askForName(Console& console) {
    return askText(console, "What is the name of your object? ");
}

QString differenceLine(const QString& question, Reply said, Reply known) {
    return QStringLiteral("To \"%1\" you said %2; I have %3.")
        .arg(question, QString(replyWords.at(static_cast<std::size_t>(said))),
             QString(replyWords.at(static_cast<std::size_t>(known))));
}

QString refusedGuessLine(const QString& answer) {
    return QStringLiteral("I guessed %1, and you said no.").arg(answer);
}

} // namespace parlor

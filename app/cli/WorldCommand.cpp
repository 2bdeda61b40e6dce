#include "app/cli/WorldCommand.h"

#include "app/cli/RoundPrompts.h"
#include "models/common/DataFolder.h"
#include "models/common/TableWriter.h"
#include "models/questions/world/WorldMemory.h"
#include "models/questions/world/play/WorldGame.h"

namespace parlor {

namespace {

void printWorldTable(const World& world, WorldLanguage language, Console& console) {
    TableWriter table;
    table.text("thing").text("aliases").text("kind").text("tier");
    for (const WorldQuestion& question : world.questions)
        table.text(question.text.in(language));
    table.endRow();
    for (const Thing& thing : world.things) {
        const ThingName& name = thing.name.in(language);
        table.text(name.word).text(name.others.join(u';')).text(thing.kind).number(qint64{thing.tier});
        for (const Reply reply : thing.replies)
            table.text(replyCodes.at(static_cast<std::size_t>(reply)));
        table.endRow();
    }
    console.write(table.take());
}

/// False at the end of the input.
bool playWorldRound(WorldGame& game, WorldLanguage language, Console& console) {
    const auto textOf = [&](NodeId topic) { return game.world().textOf(topic, language); };
    while (!game.hasEnded()) {
        if (game.stage() == WorldGame::Stage::Stumped) {
            const std::optional<QString> name = askForName(console);
            if (!name)
                return false;
            if (const Status named = game.name(*name, language); !named)
                console.note(named.error());
            else if (game.stage() == WorldGame::Stage::Placing)
                console.print(QStringLiteral("The closest that I know is %1.").arg(textOf(game.rival())));
            continue;
        }
        if (const std::optional<RoundTurn> checked = game.checkedTurn())
            console.print(QStringLiteral("I am checking your reply to \"%1\"").arg(textOf(checked->node)));
        if (!takeTurn(console, game, textOf(game.prompt())))
            return false;
    }
    const RoundReview& review = game.review();
    if (game.stage() == WorldGame::Stage::Guessed)
        console.print("Great, I got it right!");
    else if (game.stage() == WorldGame::Stage::Known)
        console.print(QStringLiteral("I know %1 already.").arg(textOf(review.answer)));
    for (const auto& [topic, said] : review.disagreements) {
        console.print(game.world().isQuestion(topic)
                          ? differenceLine(textOf(topic), said, game.world().thingAt(review.answer).replies[topic])
                          : refusedGuessLine(textOf(topic)));
    }
    return true;
}

void playWorld(const Arguments& arguments, WorldLanguage language, Console& console) {
    const auto turnLimit = static_cast<int>(arguments.number("turns", 1, RoundRules::maxTurns));
    Records records(dataFolder());
    QObject::connect(&records, &Records::trouble, [&console](const QString& text) { console.note(text); });
    WorldMemory memory(records);
    while (true) {
        WorldGame game(memory.knowledge(), turnLimit);
        if (!playWorldRound(game, language, console))
            break;
        if (!arguments.isSet("read-only")) {
            memory.remember(game.review().toRemember);
            if (game.stage() == WorldGame::Stage::Learned) {
                memory.add(game.lesson());
                console.print(QStringLiteral("Thank you! Now I know %1.").arg(game.object()));
            }
            std::ignore = records.database().flush(); // Its failure is told as trouble, and tried again.
        }
        console.print();
        if (!console.askYesNo("Do you want to go again?").value_or(false))
            break;
        console.print();
    }
    if (!records.database().flush(RecordsDatabase::Patience::Long))
        console.complain("What was learned could not be stored.");
}

void runWorld(const Arguments& arguments, Console& console) {
    const std::optional<WorldLanguage> language = worldLanguageOf(arguments.text("language"));
    if (!language)
        throw UsageError{"--language must be en, de, es, fr or zh, not \"" + arguments.text("language") + "\"."};
    if (arguments.isSet("table"))
        printWorldTable(*shippedWorld(), *language, console);
    else
        playWorld(arguments, *language, console);
}

} // namespace

Command worldCommand() {
    return {"world",
            "",
            "Plays 20 Questions against the World, and learns the things that it did not know.",
            {{"turns", "Gives up after N questions and guesses (20).", "N", "20"},
             {"read-only", "Stores nothing that it learns."},
             {"language", "The language of the questions and names: en (the default), de, es, fr or zh.", "CODE", "en"},
             {"table", "Prints the World as CSV, and does not play."}},
            runWorld};
}

} // namespace parlor

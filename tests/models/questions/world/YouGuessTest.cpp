#include "models/questions/world/play/YouGuessRound.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class YouGuessTest : public QObject {
    Q_OBJECT

    using Stage = YouGuessGame::Stage;

private slots:
    void everyKindKeepsToItselfAndBestPlayFindsTheThing() {
        std::uint64_t seed = 0;
        for (const Kind& kind : shippedWorld()->kinds) {
            const YouGuessGame game(shippedWorld(), {kind.path, 1 + static_cast<int>(seed % 3)}, seed);
            ++seed;
            QVERIFY(kind.holds(game.world().thingAt(game.secret()).kind));
            QVERIFY(game.thingsThatFit() >= 8);
            QCOMPARE(game.bestPlay().back().node, game.secret());
            QVERIFY(game.bestPlay().size() <= 10);
        }
    }

    void theThingsThatFitAreThoseWithTheSameReplies() {
        YouGuessGame game(shippedWorld(), {"animals", 3}, 4);
        const World& world = game.world();
        for (int turn = 0; turn < 3; ++turn) {
            QVERIFY(!game.suggestions(4).contains(game.bestTurn()));
            game.play(game.suggestions(4).first());
        }
        const auto fits = [&](int thing) {
            return std::ranges::all_of(game.turns(), [&](const RoundTurn& turn) {
                return world.things[thing].replies[turn.node] == world.thingAt(game.secret()).replies[turn.node];
            });
        };
        QCOMPARE(game.thingsThatFit(), std::ranges::count_if(world.thingsOf("animals"), fits));
    }

    void twentyTurnsAreAllAndARepeatIsFree() {
        YouGuessGame game(shippedWorld(), {}, 1);
        QCOMPARE(game.world().thingAt(game.secret()).tier, 1);
        for (NodeId question = 0; question < YouGuessGame::turnLimit; ++question) {
            QCOMPARE(game.stage(), Stage::Asking);
            game.play(question);
            game.play(question);
        }
        game.play(game.secret());
        QCOMPARE(game.stage(), Stage::OutOfTurns);
    }

    void aRoundComesBackWithItsHint() {
        YouGuessRound round([] { return 7; }, {{"food", 2}, 0, {}, {}, false});
        round.takeHint();
        round.play(round.game().bestTurn());
        const YouGuessRound restored([] { return 8; }, *SavedYouGuess::fromMap(round.saved().toMap()));
        QCOMPARE(restored.game().secret(), round.game().secret());
        QCOMPARE(restored.game().thingsThatFit(), round.game().thingsThatFit());
        QVERIFY(restored.game().wasHelped());

        const YouGuessRound outdated([] { return 8; }, {{"gone", 9}, 1, "gone", {"fly?=y"}, true});
        QVERIFY(outdated.game().turns().empty() && !outdated.game().wasHelped());
    }
};

PARLOR_TEST(YouGuessTest)

} // namespace parlor

#include "YouGuessTest.moc"

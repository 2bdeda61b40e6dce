#include "tests/models/questions/world/WorldPlayer.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class WorldGameTest : public QObject {
    Q_OBJECT

    using Stage = WorldGame::Stage;
    using enum WorldPlayer::Manner;

    static NodeId topic(QStringView key) { return shippedWorld()->topicOf(key); }

    /// Stumped, after the replies of this thing and a no to every guess.
    static WorldGame stumpedBy(Thing thing) {
        thing.key.clear();
        WorldGame game(*shippedWorld());
        WorldPlayer(thing, Exact).play(game);
        return game;
    }

private slots:
    void whatAChildThinksOfIsFound() {
        for (const QString key : {"Elsa", "Harry Potter", "Pikachu", "axolotl", "dog", "pizza", "bicycle"}) {
            WorldGame game(*shippedWorld());
            QVERIFY2(WorldPlayer(shippedThing(key), Exact).play(game), qPrintable(key));
            QVERIFY(!game.personHasWon() && game.review().disagreements.empty() && game.review().toRemember.isEmpty());
        }
    }

    void aFalliblePersonIsMostlyBeatenAndNeverAskedTwice() {
        const int games = longChecksWanted() ? 1000 : 40;
        const QList<int> things = shippedWorld()->thingsOf({}, 1);
        const WorldGame fresh(*shippedWorld());
        Random random(5);
        int won = 0;
        for (int count = 0; count < games; ++count) {
            WorldGame game = fresh;
            won += WorldPlayer(game.world().things[random.pick(things)], Fallible, random.next()).play(game) ? 1 : 0;
            QSet<NodeId> asked;
            for (const RoundTurn& turn : game.turns())
                asked.insert(turn.node);
            QCOMPARE(asked.size(), std::ssize(game.turns()));
        }
        QVERIFY2(won >= games * (longChecksWanted() ? 83 : 70) / 100, qPrintable(QString::number(won)));
    }

    void aFirmReplySettlesWhatFollowsFromIt() {
        const Implications implications(*shippedWorld());
        QVERIFY(implications.settles({topic(u"alive?"), Reply::No}, topic(u"fur?")));
        QVERIFY(implications.settles({topic(u"pocket?"), Reply::Yes}, topic(u"car?")));
        QVERIFY(implications.settles({topic(u"mammal?"), Reply::Yes}, topic(u"animal?")));
        QVERIFY(!implications.settles({topic(u"alive?"), Reply::ProbablyNot}, topic(u"fur?")));
        QVERIFY(!implications.settles({topic(u"alive?"), Reply::Yes}, topic(u"fur?")));
        QVERIFY(!implications.settles({topic(u"story?"), Reply::Yes}, topic(u"superhero?")));
    }

    void aSettledQuestionIsAskedOnlyToCheckAReplyInDoubt() {
        const Implications implications(*shippedWorld());
        const WorldGame fresh(*shippedWorld());
        Random random(9);
        int checks = 0;
        for (int count = 0; count < 15; ++count) {
            WorldGame game = fresh;
            WorldPlayer player(random.pick(game.world().things), Fallible, random.next());
            for (; game.accepts(Reply::Yes); game.reply(player.replyTo(game.world(), game.prompt()))) {
                for (const RoundTurn& turn : game.turns()) {
                    if (game.stage() != Stage::Asking || !implications.settles(turn, game.prompt()))
                        continue;
                    QVERIFY(game.checkedTurn());
                    QVERIFY(Belief(game.world(), game.turns()).doubtOf(turn) > 0.1);
                    ++checks;
                }
            }
        }
        QVERIFY(checks > 0);
    }

    void aSlipIsSurvivedAndShown() {
        WorldGame game(*shippedWorld(), 40);
        WorldPlayer player(shippedThing("elephant"), Exact);
        const RoundTurn slip{game.prompt(),
                             leaningOf(player.replyTo(game.world(), game.prompt())) > 0 ? Reply::No : Reply::Yes};
        game.reply(slip.reply);
        QVERIFY(player.play(game));
        QCOMPARE(game.review().disagreements.size(), 1U);
        QCOMPARE(game.review().disagreements.front().node, slip.node);
        QCOMPARE(game.review().toRemember.first().answer, "elephant");
    }

    void backAsksTheSameAgain() {
        WorldGame game(*shippedWorld());
        const NodeId first = game.prompt();
        game.reply(Reply::Probably);
        game.back();
        QVERIFY(game.prompt() == first && game.turns().empty());
    }

    void aKnownNameEndsTheRound() {
        WorldGame game = stumpedBy(shippedThing("bat (animal)"));
        QVERIFY(game.personHasWon());
        QVERIFY(game.name(" A Bat", WorldLanguage::English));
        QCOMPARE(game.stage(), Stage::Known);
        QCOMPARE(game.world().keyOf(game.review().answer), "bat (animal)");
        QCOMPARE(game.review().disagreements.size(), 1U);
        game.back();
        QVERIFY(game.name("couch", WorldLanguage::English) && game.canInsist());
        game.insist();
        QCOMPARE(game.stage(), Stage::Placing);
    }

    void anUnfitNameIsAskedAgain() {
        WorldGame game = stumpedBy(zorilla());
        for (const QString& name : {QString(" "), QString("?!"), QString(61, u'x')}) {
            QVERIFY(!game.name(name, WorldLanguage::English));
            QCOMPARE(game.stage(), Stage::Stumped);
        }
    }

    void aTaughtThingIsFoundNextTime() {
        WorldGame game = stumpedBy(zorilla());
        QVERIFY(game.name("a zorilla", WorldLanguage::English));
        QCOMPARE(game.stage(), Stage::Placing);
        WorldPlayer player(zorilla(), Exact);
        player.play(game);
        QCOMPARE(game.stage(), Stage::Learned);
        QVERIFY(std::ssize(game.turns()) - game.turnsPlayed() <= 5);

        WorldGame next(withLessons(*shippedWorld(), {game.lesson()}, {}));
        QVERIFY(player.play(next));
        QCOMPARE(next.world().thingAt(next.prompt()).name.front().withArticle(), "a zorilla");
    }

    void whateverTheWorldLacksCanBeTaught() {
        Random random(3);
        int found = 0;
        constexpr int lessons = 10;
        for (int count = 0; count < lessons; ++count) {
            World smaller = *shippedWorld();
            Thing thing = smaller.things.takeAt(random.below(static_cast<int>(smaller.things.size())));
            thing.key = "+novelty";
            WorldPlayer player(thing, Exact);
            WorldGame game(smaller);
            player.play(game);
            QVERIFY(game.name("novelty", WorldLanguage::English));
            player.play(game);
            WorldGame next(withLessons(smaller, {game.lesson()}, {}));
            found += player.play(next) ? 1 : 0;
        }
        QCOMPARE(found, lessons);
    }
};

PARLOR_TEST(WorldGameTest)

} // namespace parlor

#include "WorldGameTest.moc"

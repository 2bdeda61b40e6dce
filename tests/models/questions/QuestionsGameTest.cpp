#include "models/questions/QuestionsGame.h"

#include "models/questions/tree/CheckUp.h"
#include "models/questions/tree/StarterTree.h"
#include "tests/models/questions/FalliblePerson.h"
#include "tests/models/questions/SampleTrees.h"
#include "tests/support/TestSupport.h"

namespace parlor {

class QuestionsGameTest : public QObject {
    Q_OBJECT

    using Stage = QuestionsGame::Stage;

    static QuestionsGame forgivingGame(const QuestionTree& tree, int turns = 40,
                                       const QList<RememberedReply>& remembered = {}) {
        QuestionsGame game(tree);
        game.start({true, turns}, remembered);
        return game;
    }

private slots:
    void aLostRoundTeachesANewQuestion() {
        QuestionsGame game;
        game.start();
        const NodeId computer = game.prompt();
        QVERIFY(!game.accepts(Reply::Probably));
        game.reply(Reply::No);
        game.name("  ");
        QCOMPARE(game.stage(), Stage::Stumped);
        game.name(" dog ");
        game.learn("Does it\nneed power?", false);
        QVERIFY(game.personHasWon());
        QCOMPARE(game.write(), "Q:\nDoes it need power?\nA:\ncomputer\nA:\ndog\n");
        QVERIFY(!game.tree()[computer].isQuestion());

        game.start();
        game.reply(Reply::No);
        game.reply(Reply::Yes);
        QCOMPARE(game.object(), "dog");
        QVERIFY(!game.personHasWon());
    }

    void aFailedReadKeepsTheTree() {
        QuestionsGame game(treeFrom(smallTreeFile()));
        QVERIFY(!game.read("Q:x"));
        QCOMPARE(game.write(), smallTreeFile());
    }

    void aClassicRoundHasNoLimit() {
        QuestionsGame game(chainTree(100));
        game.start({false, 20});
        QVERIFY(FalliblePerson(game.tree(), nodeWithText(game.tree(), "thing 70"), 1).play(game));
        QCOMPARE(game.turns().size(), 72U);
        QVERIFY(!game.personHasWon());
    }

    void backAsksTheSameAgain() {
        for (const bool isForgiving : {false, true}) {
            QuestionsGame game(balancedTree(64));
            game.start({isForgiving});
            QVERIFY(!game.canGoBack());
            const NodeId first = game.prompt();
            game.reply(Reply::Yes);
            const NodeId second = game.prompt();
            game.back();
            QCOMPARE(game.prompt(), first);
            game.reply(Reply::No);
            QVERIFY(game.prompt() != second);
            QCOMPARE(game.turns().size(), 1U);
        }
    }

    void aSlipIsSurvivedAndShown() {
        const QuestionTree tree = balancedTree(32);
        for (const NodeId answer : answersOf(tree)) {
            for (int depth = 0; depth < 5; ++depth) {
                FalliblePerson person(tree, answer, answer);
                person.slipAt(depth);
                QuestionsGame game = forgivingGame(tree);
                QVERIFY(person.play(game));
                const NodeId slip = tree.pathTo(answer)[depth];
                const auto timesAsked = std::ranges::count(game.turns(), slip, &RoundTurn::node);
                QVERIFY(timesAsked == 1 || depth > 1);
                QCOMPARE(std::ssize(game.review().disagreements), timesAsked);
                QCOMPARE(std::ranges::count(game.review().disagreements, slip, &RoundTurn::node), timesAsked);
            }
        }
    }

    void nothingIsAskedOrGuessedTwice() {
        const QuestionTree tree = treeFrom("Q:Big?\nQ:Red?\nA:Dog\nQ:big\nA:cat\nA:dog\nQ:Red?\nA:ant\nA:cow");
        Random random(7);
        for (int round = 0; round < 200; ++round) {
            QSet<QString> heard;
            QuestionsGame game = forgivingGame(tree);
            while (game.accepts(Reply::No)) {
                const QString key = textKey(tree[game.prompt()].text);
                QVERIFY(!heard.contains(key));
                heard.insert(key);
                game.reply(game.stage() == Stage::Asking ? static_cast<Reply>(random.below(5)) : Reply::No);
            }
            QVERIFY(heard.contains({"dog", "cat", "ant", "cow"}));
            QVERIFY(!game.canGoOn());
        }
    }

    void thePersonWinsAtTurnTwentyAndMayLetItGoOn() {
        QuestionsGame game = forgivingGame(balancedTree(500), 20);
        for (int turn = 0; turn < 20; ++turn) {
            QVERIFY(!game.personHasWon());
            QVERIFY(turn < 19 || game.stage() == Stage::Guessing);
            game.reply(Reply::No);
        }
        QCOMPARE(game.stage(), Stage::Stumped);
        game.goOn();
        while (game.stage() == Stage::Asking)
            game.reply(Reply::Yes);
        game.reply(Reply::Yes);
        QCOMPARE(game.stage(), Stage::Guessed);
        QVERIFY(game.personHasWon());
    }

    void probablyCountsForLessThanYes() {
        const auto chanceAfter = [](Reply reply) {
            QuestionsGame game = forgivingGame(balancedTree(8));
            game.reply(reply);
            return game.hunch().favourites.at(0).chance;
        };
        QCOMPARE(chanceAfter(Reply::DontKnow), 0.125);
        QVERIFY(chanceAfter(Reply::Probably) > 0.15);
        QVERIFY(chanceAfter(Reply::Yes) > chanceAfter(Reply::Probably) + 0.03);
        QCOMPARE(chanceAfter(Reply::ProbablyNot), chanceAfter(Reply::Probably));
        QCOMPARE(forgivingGame(balancedTree(8)).hunch().likelyAnswers, 8);
    }

    void itLearnsAtTheLeafThatFitsBest() {
        const QuestionTree tree = balancedTree(64);
        const NodeId closest = answersOf(tree).at(37);
        FalliblePerson person(tree, closest, 1);
        QuestionsGame game(tree);
        game.start({true, 14, noNode, 6});
        while (game.accepts(Reply::No))
            game.reply(game.stage() == Stage::Asking ? person.replyTo(tree[game.prompt()]) : Reply::No);
        game.name("cat");
        game.back();
        game.name("car");

        while (game.stage() == Stage::Placing)
            game.reply(person.replyTo(tree[game.prompt()]));
        QCOMPARE(game.turnsPlayed(), 14);
        QCOMPARE(game.rival(), closest);
        game.learn("Does it drive?", true);
        QCOMPARE(game.tree()[game.tree().sibling(closest)].text, "car");
        QCOMPARE(game.review().answer, game.tree().sibling(closest));
    }

    void skippedQuestionsAreAskedBeforeALesson() {
        QuestionsGame game(treeFrom("Q:Alive?\nA:dog\nA:rock"));
        game.start({true, 20, noNode, 6});
        game.reply(Reply::No);
        game.reply(Reply::No);
        game.name("sand");
        QCOMPARE(game.stage(), Stage::Placing);
        game.reply(Reply::Yes);
        QCOMPARE(game.tree()[game.rival()].text, "dog");
        game.back();
        game.reply(Reply::No);
        QCOMPARE(game.stage(), Stage::Teaching);
        QCOMPARE(game.tree()[game.rival()].text, "rock");
        QCOMPARE(game.turnsPlayed(), 2);
    }

    void aKnownObjectIsNotAddedAgain() {
        const QuestionTree tree = treeFrom(smallTreeFile());
        QuestionsGame game = forgivingGame(tree, 4);
        QCOMPARE(game.prompt(), tree.root());
        game.reply(Reply::Yes);
        while (game.accepts(Reply::No))
            game.reply(Reply::No);
        game.name("A Creme Brulee");
        QCOMPARE(game.stage(), Stage::Known);
        QCOMPARE(game.review().disagreements.at(0).node, tree.root());
        QCOMPARE(game.write(), smallTreeFile());
    }

    void rememberedRepliesMakeItQuicker() {
        const QuestionTree tree = balancedTree(256);
        std::size_t turnsAtFirst = 0;
        std::size_t turnsLater = 0;
        for (const NodeId answer : std::vector{answersOf(tree)[3], answersOf(tree)[100], answersOf(tree)[201]}) {
            FalliblePerson person(tree, answer, answer);
            person.slipAt(0);
            QuestionsGame first = forgivingGame(tree, 80);
            QVERIFY(person.play(first));
            for (const RememberedReply& reply : first.review().toRemember)
                QVERIFY(!tree.contains(nodeWithText(tree, 'I' + reply.question.mid(1) + '?'), answer));
            QuestionsGame later = forgivingGame(tree, 80, first.review().toRemember);
            QVERIFY(person.play(later));
            turnsAtFirst += first.turns().size();
            turnsLater += later.turns().size();
        }
        QVERIFY2(turnsLater < turnsAtFirst * 3 / 4,
                 qPrintable(QString("%1, then %2").arg(turnsAtFirst).arg(turnsLater)));
    }

    void theStarterTreeIsSoundAndEveryAnswerIsFound() {
        const QuestionTree tree = starterTree();
        QVERIFY(tree.answerCount() >= 600);
        QVERIFY(tree.depth() <= 16);
        QCOMPARE(TreeFormat::write(tree), readFile(":/questions/starter.txt"));
        QVERIFY(CheckUp::of(tree).repeatedAnswers.empty());
        QVERIFY(CheckUp::of(tree).repeatedQuestions.empty());
        const QuestionsGame begun = forgivingGame(tree, 20);
        for (const NodeId answer : answersOf(tree)) {
            QuestionsGame game = begun;
            QVERIFY2(FalliblePerson(tree, answer, answer).play(game), qPrintable(tree[answer].text));
        }
    }
};

PARLOR_TEST(QuestionsGameTest)

} // namespace parlor

#include "QuestionsGameTest.moc"

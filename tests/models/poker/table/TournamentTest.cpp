#include "models/poker/table/PastHands.h"
#include "models/poker/table/TableGame.h"
#include "models/records/StoredState.h"
#include "tests/support/TestSupport.h"

#include <numeric>

namespace parlor {

class TournamentTest : public QObject {
    Q_OBJECT

    using Numbers = QList<int>;

    /// A game, with the results that it has signalled.
    struct Watched {
        explicit Watched(std::uint64_t seed, const std::optional<HandRecord>& saved = {}) : game(seed, saved) {
            connect(&game, &TableGame::tournamentEnded, &game,
                    [this](const HandRecord&, const TournamentResult& result) { results.append(result); });
            connect(&game, &TableGame::handEnded, &game, [this](const HandRecord& hand) { hands.append(hand); });
        }

        void playToTheEnd() {
            const auto person = DrawOpponent::create(DrawOpponent::Medium);
            for (Random random(1); !game.result(); QCoreApplication::processEvents()) {
                if (game.view().isOnTurn())
                    game.person().choose(person->choose(game.view(), random));
                else
                    game.dealNextHand();
            }
        }

        TableGame game;
        QList<TournamentResult> results;
        QList<HandRecord> hands;
    };

private slots:
    void theBlindsRiseEveryTenHands() {
        QCOMPARE(Numbers({tournament::bigBlindOf(1), tournament::bigBlindOf(10), tournament::bigBlindOf(11)}),
                 Numbers({10, 10, 20}));
        QCOMPARE(Numbers({tournament::handsLeftAtLevel(10), tournament::handsLeftAtLevel(11)}), Numbers({1, 10}));
        QVERIFY(tournament::bigBlindOf(1'000'000) / 2 >= TableState::maxSeats * TableState::buyIn);
    }

    void theBrokeAreOutTheShorterStackFirstAndTheButtonPassesThem() {
        const HandRecord last{.number = 10, .stacks = {100, 30, 20, 100}, .tournament = TournamentSoFar{{2}}};
        TableState table = last.replay()->state();
        for (int seat = 0; const int stack : {150, 0, 0, 100})
            table.seats[seat++].stack = stack;
        const HandRecord next = tournament::nextHand(last, table, 1);
        QCOMPARE(next.tournament->out, Numbers({2, 3, 1}));
        QCOMPARE(next.chairs(), Numbers({0, 4}));
        QCOMPARE(next.stacks, Numbers({150, 100}));
        QCOMPARE(next.button, 1);
        QCOMPARE(next.replay()->state().pot(), 30);
        QVERIFY(HandRecord::fromText(next.toText()) == next);
    }

    void everyTournamentKeepsItsChipsAndEndsOnceWithAPlaceForEach() {
        int wins = 0;
        for (int seed = 0; seed < 40; ++seed) {
            Watched watched(seed);
            const int seats = 2 + seed % 5;
            watched.game.openTable(
                {seats - 1, static_cast<DrawOpponent::Level>(seed < 5 ? 3 + seed % 2 : 1 + seed % 2), true});
            watched.playToTheEnd();
            for (const HandRecord& hand : std::as_const(watched.hands))
                QCOMPARE(std::accumulate(hand.stacks.begin(), hand.stacks.end(), 0), seats * TableState::buyIn);
            QCOMPARE(watched.results.size(), 1);
            const TournamentResult result = watched.results.first();
            QVERIFY(std::ranges::is_permutation(result.order, Numbers({0, 1, 2, 3, 4, 5}).first(seats)));
            QCOMPARE(result.place() == 1, watched.game.view().own().stack > 0);
            QCOMPARE(result.hands, watched.hands.size());
            wins += result.place() == 1 ? 1 : 0;

            Watched restarted(99, HandRecord::fromText(watched.game.record().toText()));
            QVERIFY(restarted.game.result() == result);
            restarted.game.dealNextHand();
            QCOMPARE(restarted.game.record().stacks, Numbers(seats, TableState::buyIn));
            QVERIFY(restarted.results.isEmpty() && restarted.game.setup().isTournament);
        }
        QVERIFY(wins > 0 && wins < 40);
    }

    void theEndlessTableWaitsThroughARestart() {
        Watched watched(
            1, HandRecord{.number = 9, .stacks = {730, 270}, .seed = 5, .terms = {.mucking = Mucking::Everyone}});
        const HandRecord endless = watched.game.record();
        watched.game.openTable({1, DrawOpponent::Easy, true});
        QVERIFY(watched.hands.isEmpty());
        watched.playToTheEnd();
        const SavedTable saved =
            *SavedTable::fromMap(*StoredJson::fromJson(StoredJson::toJson(watched.game.saved().toMap())));
        TableGame again(2, saved.hand, saved.waiting);
        again.returnToTable();
        QVERIFY(again.record() == endless && !again.saved().waiting);
    }

    void leavingRecordsThePlaceAndEveryHandInPlay() {
        Watched watched(1);
        watched.game.openTable({3, DrawOpponent::Medium, true});
        watched.game.openTable({1, DrawOpponent::Easy});
        QCOMPARE(watched.results.size(), 1);
        QCOMPARE(watched.results.first().place(), 4);
        QCOMPARE(watched.hands.size(), 2);
        QVERIFY(watched.hands[0].tournament && !watched.hands[1].tournament);
        QVERIFY(watched.hands[0].replay()->isOver() && watched.hands[1].replay()->isOver());
        QVERIFY(!watched.game.saved().waiting);
    }

    void aResultIsRecordedOnceAndApartFromTheTablesChips() {
        const QTemporaryDir folder;
        Records records{QDir(folder.path())};
        const HandRecord last{.stacks = {5, 5}, .tournament = TournamentSoFar{{1}}};
        const TournamentResult result{DrawOpponent::Medium, {2, 0, 1}, 31, true};
        for (const char* name : {"Ada", "Ada", "Ben"})
            records.add(tournament::toGameRecord({name}, last, result));
        const QList<PastTournament> past = tournament::of({"ada"}, records.games(tournament::recordKind, 9));
        QCOMPARE(past.size(), 1);
        QVERIFY(past.first().result == result);
        QCOMPARE(records.standing({"Ada"}, tournament::recordKind, "medium 3").totalScore, 2.0);
        QVERIFY(pastHands::toGameRecord({"Ada"}, last, 5).kind != pastHands::recordKind);
    }

    /// The person plays as Medium, and takes 4 s over a decision and 4 s between hands; a computer takes 0.75 s.
    void aTournamentTakesAboutAQuarterOfAnHour() {
        const int rounds = longChecksWanted() ? 2000 : 100;
        const auto player = DrawOpponent::create(DrawOpponent::Medium);
        Random random(1);
        for (const int seats : {2, 4, 6}) {
            QList<double> minutes;
            int hands = 0;
            for (int round = 0; round < rounds; ++round) {
                HandRecord record{.stacks = Numbers(seats, TableState::buyIn),
                                  .button = round % seats,
                                  .seed = random.next(),
                                  .tournament = TournamentSoFar{}};
                double seconds = 0;
                for (bool goesOn = true; goesOn; ++hands) {
                    TableHand hand = *record.replay();
                    for (seconds += 4; !hand.isOver();
                         hand.play(player->choose(hand.viewOf(hand.state().toAct), random)))
                        seconds += hand.state().toAct == HandRecord::personSeat ? 4 : 0.75;
                    goesOn = !tournament::isDecidedBy(hand.state());
                    record = tournament::nextHand(record, hand.state(), random.next());
                }
                minutes.append(seconds / 60);
            }
            std::ranges::sort(minutes);
            const double median = minutes[rounds / 2];
            qInfo("%d seats: %d hands, %.1f minutes; eight in ten take %.1f to %.1f", seats, hands / rounds, median,
                  minutes[rounds / 10], minutes[rounds * 9 / 10]);
            QVERIFY(seats == 2 || (median > 11 && median < 19));
        }
    }
};

PARLOR_TEST(TournamentTest)

} // namespace parlor

#include "TournamentTest.moc"

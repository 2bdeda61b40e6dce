#include "models/poker/table/PastHands.h"
#include "models/poker/table/opponents/DrawMatch.h"
#include "models/poker/table/opponents/shark/SharkOpponent.h"
#include "tests/models/poker/table/TableScript.h"
#include "tests/support/TestSupport.h"

#include <cmath>

namespace parlor {

namespace {

/// Folds much and never bluffs. Unlike the levels, it fears a small draw and keeps a high card with its pair.
class Rock : public DrawOpponent {
public:
    MoveMix consider(const SeatView& view, Random& /*random*/) const override {
        using namespace handStrength;
        const TableState& table = view.table;
        const StartingHand hand(view.cards);
        if (table.phase == TableState::Drawing) {
            const bool keepsKicker =
                view.value().category() == HandCategory::Pair && view.value().rankAt(2) >= Card::Queen;
            return {{{TableMove::Draw, hand.discards(keepsKicker ? 2 : hand.usualDraw())}}};
        }
        const bool afterDraw = table.phase == TableState::LastBetting;
        const int fear = afterDraw && table.seats[table.leftOf(view.seat)].drawn < 3 ? 14 : 0;
        const int margin = of(view.value()) - fear - 7 * table.bets - (afterDraw ? pairOf(Card::Nine) : kingHigh);
        if (margin >= 20 && table.allows(TableMove::Raise))
            return {{{TableMove::Raise}}};
        return {{{margin < 0 && table.allows(TableMove::Fold) ? TableMove::Fold : TableMove::Call}}};
    }
};

/// Raises mostly with bad hands, hides good ones, and sometimes stands pat on nothing.
class Wild : public DrawOpponent {
public:
    MoveMix consider(const SeatView& view, Random& /*random*/) const override {
        const TableState& table = view.table;
        const StartingHand hand(view.cards);
        const HandCategory category = view.value().category();
        if (table.phase == TableState::Drawing) {
            const double pat = category == HandCategory::HighCard ? 0.25 : 0;
            return {{{TableMove::Draw}, pat}, {{TableMove::Draw, hand.discards(hand.usualDraw())}, 1 - pat}};
        }
        const double eagerness = category == HandCategory::HighCard ? 0.7 : category == HandCategory::Pair ? 0.45 : 0.3;
        const double raises = table.allows(TableMove::Raise) ? eagerness : 0;
        const bool givesUp = category == HandCategory::HighCard && table.phase == TableState::LastBetting &&
                             table.allows(TableMove::Fold);
        return {{{TableMove::Raise}, raises}, {{givesUp ? TableMove::Fold : TableMove::Call}, 1 - raises}};
    }
};

/// Raises whenever it may, and never draws.
class Bully : public DrawOpponent {
public:
    MoveMix consider(const SeatView& view, Random& /*random*/) const override {
        if (view.table.allows(TableMove::Draw))
            return {{{TableMove::Draw}}};
        return {{{view.table.allows(TableMove::Raise) ? TableMove::Raise : TableMove::Call}}};
    }
};

/// Plays as another does, and lets it learn nothing more.
class Frozen : public DrawOpponent {
public:
    explicit Frozen(const DrawOpponent& player) : m_player(player) {}
    MoveMix consider(const SeatView& view, Random& random) const override { return m_player.consider(view, random); }

private:
    const DrawOpponent& m_player;
};

} // namespace

class SharkTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<DrawOpponent> playerNamed(const QString& name) {
        if (name == "rock")
            return std::make_unique<Rock>();
        if (name == "wild")
            return std::make_unique<Wild>();
        return DrawOpponent::create(static_cast<DrawOpponent::Level>(DrawOpponent::levelKeys().indexOf(name)));
    }

    static DrawMatch::Score play(DrawOpponent& first, const QString& rival, qint64 hands, std::uint64_t seed = 1) {
        return DrawMatch{hands, 2, seed}.play(first, *playerNamed(rival));
    }

    /// What `first` wins when it learns no more.
    static double rateOf(const DrawOpponent& first, const QString& rival, qint64 hands, std::uint64_t seed = 2) {
        Frozen frozen(first);
        return play(frozen, rival, hands, seed).won;
    }

private slots:
    void itStartsAsExpert() { QCOMPARE(rateOf(SharkOpponent(), "expert", 4000), 0.0); }

    void itBeatsEachLevelByItsDue_data() {
        QTest::addColumn<double>("least");
        QTest::newRow("caller") << 51.7;
        QTest::newRow("easy") << 36.7;
        QTest::newRow("medium") << 6.0;
        QTest::newRow("expert") << -1.5;
    }

    void itBeatsEachLevelByItsDue() {
        QFETCH(const double, least);
        SharkOpponent shark;
        play(shark, QTest::currentDataTag(), 600);
        const double won = rateOf(shark, QTest::currentDataTag(), 40'000);
        QVERIFY2(won >= least, qPrintable(QString::number(won)));
    }

    void twoHundredHandsTeachItStylesThatItWasNotMadeFor_data() {
        QTest::addColumn<bool>("isBeatable");
        for (const char* rival : {"rock", "wild"})
            QTest::newRow(rival) << true;
        for (const QString& rival : longChecksWanted() ? DrawOpponent::levelKeys().first(4) : QStringList())
            QTest::newRow(qPrintable(rival)) << (rival != "expert");
    }

    void twoHundredHandsTeachItStylesThatItWasNotMadeFor() {
        QFETCH(const bool, isBeatable);
        const QString rival = QTest::currentDataTag();
        const int sharks = longChecksWanted() ? 60 : 3;
        const auto expert = playerNamed("expert");
        double early = 0;
        double gains = 0;
        double squares = 0;
        for (int seed = 0; seed < sharks; ++seed) {
            SharkOpponent shark;
            early += play(shark, rival, 200, seed).won - rateOf(*expert, rival, 200, seed);
            const double gain = rateOf(shark, rival, 10'000, 100 + seed) - rateOf(*expert, rival, 10'000, 100 + seed);
            gains += gain;
            squares += gain * gain;
        }
        const double mean = gains / sharks;
        const double margin = 1.96 * std::sqrt((squares / sharks - mean * mean) / (sharks - 1));
        qInfo("More than Expert: %.1f in the first 200 hands, %.1f +- %.1f after them", early / sharks, mean, margin);
        QVERIFY(mean > (isBeatable ? margin : -1.5));
        if (longChecksWanted() && !DrawOpponent::levelKeys().contains(rival)) {
            SharkOpponent shark;
            const DrawMatch::Score score = play(shark, rival, 200'000);
            qInfo("Over 200,000 hands: %.1f +- %.1f, and Expert %.1f", score.won, score.margin,
                  rateOf(*expert, rival, 200'000, 1));
        }
    }

    void itFollowsARivalWhoChanges() {
        SharkOpponent shark;
        play(shark, "rock", 500);
        const double before = rateOf(shark, "caller", 20'000);
        play(shark, "caller", 600);
        const double after = rateOf(shark, "caller", 20'000);
        QVERIFY2(after > 45 && after > before + 20, qPrintable(QString("%1, then %2").arg(before).arg(after)));
    }

    void atAFullerTableItStandsUpToABully() {
        Bully bully;
        const DrawMatch match{longChecksWanted() ? 3000 : 300, 3, 1};
        const double fromExperts = match.play(bully, *playerNamed("expert")).won;
        const DrawMatch::Score fromSharks = match.play(bully, *playerNamed("shark"));
        qInfo("The bully wins %.0f from Experts, and %.0f +- %.0f from Sharks", fromExperts, fromSharks.won,
              fromSharks.margin);
        QVERIFY(fromSharks.won + fromSharks.margin < std::min(0.0, fromExperts));
    }

    void eachChairHasItsOwnNotes() {
        SharkOpponent shark;
        const auto rock = playerNamed("rock");
        const auto caller = playerNamed("caller");
        Random random(1);
        std::vector<TableState> hands;
        for (int round = 0; round < 150; ++round) {
            TableHand hand(std::array{500, 500, 500}, round % 3, random.next(), {.mucking = Mucking::Everyone});
            hand.setChair(1, 4);
            while (!hand.isOver())
                hand.play((hand.state().toAct == 1 ? rock : caller)->choose(hand.viewOf(hand.state().toAct), random));
            hands.push_back(hand.state());
        }
        shark.observe(hands);
        QCOMPARE(shark.talliesOf(1).hands, 0);
        QCOMPARE(shark.talliesOf(2).foldsEarly.leaning(), RivalTallies::Tally::Leaning::Seldom);
        QVERIFY(shark.talliesOf(4).foldsEarly.times > 40);

        const auto foldsKingHigh = [&hands](int seat) {
            RivalNotes notes;
            for (const TableState& table : hands)
                notes.learn(table, seat, HeadsUpStrategy::shipped());
            return notes.chanceOf({{.playersIn = 3, .bets = 1}, TableEvent::Fold}, handStrength::kingHigh);
        };
        QVERIFY(foldsKingHigh(1) > 0.8 && foldsKingHigh(2) < 0.1);
    }

    void theTalliesCountWhatWasSeen() {
        RivalTallies tallies;
        for (const char* moves : {"f", "rc 00 rf", "cc 00 crc", "cc 00 cc"}) {
            TableHand hand = tableScript::deal({500, 500}, 0, {"2S 4H 7D 9C JC"});
            QVERIFY(tableScript::play(hand, moves));
            tallies.add(hand.state(), 0);
        }
        QStringList counts;
        for (const auto& tally : {tallies.foldsEarly, tallies.raisesEarly, tallies.foldsLate, tallies.bluffs})
            counts.append(QString("%1/%2").arg(tally.times).arg(tally.chances));
        QCOMPARE(counts.join(' '), "1/4 1/4 1/1 1/1");
        QCOMPARE(tallies.bluffs.leaning(), RivalTallies::Tally::Leaning::Unknown);
    }

    void itRemembersOnlyThatPersonsHandsAgainstSharks() {
        const QTemporaryDir folder;
        Records records{QDir(folder.path())};
        HandRecord folded{.level = DrawOpponent::Shark, .stacks = {500, 500}, .moves = {{TableMove::Fold}}};
        records.add(pastHands::toGameRecord({"Ada"}, folded, -5));
        records.add(pastHands::toGameRecord({"Ben"}, folded, -5));
        folded.tournament.emplace();
        records.add(pastHands::toGameRecord({"Ada"}, folded, -5));
        folded.level = DrawOpponent::Expert;
        records.add(pastHands::toGameRecord({"Ada"}, folded, -5));

        TableGame game(1, HandRecord{.level = DrawOpponent::Shark, .stacks = {500, 500}}, {},
                       [&records] { return pastHands::amongSharks({"Ada"}, records); });
        QCOMPARE(game.noticed()->foldsEarly.times, 2);
        game.person().choose({TableMove::Fold});
        QCOMPARE(game.noticed()->foldsEarly.times, 3);
        QVERIFY(!TableGame(1, {}).noticed());
    }
};

PARLOR_TEST(SharkTest)

} // namespace parlor

#include "SharkTest.moc"

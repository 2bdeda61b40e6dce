#include "models/poker/equity/engine/ExactCount.h"

#include "models/common/Random.h"
#include "models/poker/HandValue.h"
#include "models/poker/equity/RangeText.h"
#include "models/poker/equity/engine/TrialDeals.h"
#include "tests/support/TestSupport.h"

#include <hwy/targets.h>

namespace parlor {

namespace {

Result<Matchup> matchupOf(const QString& players, const QString& board = {}, const QString& dead = {}) {
    QList<HandRange> ranges;
    for (const QString& text : players.split(' '))
        ranges.append(*RangeText::read(text));
    return Matchup::of(ranges, *CardText::read(board), *CardText::read(dead));
}

Equities counted(const Matchup& matchup, const EquityOrder& order = {}) {
    JobControl control;
    return *ExactCount(matchup, order).run(control);
}

/// Goes through every deal and every board, one at a time.
class PlainEnumeration {
public:
    PlainEnumeration(const QList<HandRange>& ranges, CardSet board, CardSet dead) : m_board(board) {
        for (const HandRange& range : ranges)
            m_ranges.push_back(range.hands());
        sums.players.resize(m_ranges.size());
        deal(board | dead);
    }

    Equities sums;

private:
    void deal(CardSet used) {
        if (m_hands.size() == m_ranges.size())
            return finishBoard(m_board, used, 0);
        for (const HoleCards hand : m_ranges[m_hands.size()]) {
            if (used.contains(hand.high) || used.contains(hand.low))
                continue;
            m_hands.push_back(hand);
            deal(used | hand.cards());
            m_hands.pop_back();
        }
    }

    void finishBoard(CardSet board, CardSet used, int from) {
        if (board.size() == 5)
            return showDown(board);
        for (int index = from; index < Card::count; ++index) {
            if (used.contains(Card::fromIndex(index)))
                continue;
            CardSet longer = board;
            longer.add(Card::fromIndex(index));
            finishBoard(longer, used, index + 1);
        }
    }

    void showDown(CardSet board) {
        HandValue values[Matchup::maxPlayers];
        for (std::size_t player = 0; player < m_hands.size(); ++player)
            values[player] = HandValue::of(board | m_hands[player].cards());
        const HandValue best = *std::max_element(values, values + m_hands.size());
        const auto winners = static_cast<double>(std::count(values, values + m_hands.size(), best));
        ++sums.showdowns;
        for (std::size_t player = 0; player < m_hands.size(); ++player) {
            PlayerTally& tally = sums.players[player];
            const int kind = HandKind::of(m_hands[player]).index();
            ++tally.categories[static_cast<std::size_t>(values[player].category())];
            ++tally.showdownsByKind[kind];
            if (values[player] == best) {
                ++(winners == 1 ? tally.wins : tally.ties);
                tally.parts += PlayerTally::partsOfPot / winners;
                tally.partsByKind[kind] += PlayerTally::partsOfPot / winners;
            }
        }
    }

    std::vector<std::vector<HoleCards>> m_ranges;
    std::vector<HoleCards> m_hands;
    CardSet m_board;
};

bool haveSameCounts(const Equities& one, const Equities& other, EquityOrder::Depth depth) {
    return one.showdowns == other.showdowns &&
           std::ranges::equal(one.players, other.players, [depth](const PlayerTally& a, const PlayerTally& b) {
               return a.wins == b.wins && a.ties == b.ties && a.parts == b.parts &&
                      (depth == EquityOrder::Depth::Totals ||
                       (a.categories == b.categories && a.partsByKind == b.partsByKind &&
                        a.showdownsByKind == b.showdownsByKind));
           });
}

/// A matchup from a short deck, in which a plain enumeration is quick, and clashes, ties and flushes are common.
struct SmallCase {
    QList<HandRange> ranges;
    CardList board;
    CardList dead;

    SmallCase(Random& random, int players, int boardSize) {
        // A deck of whole ranks leaves suits alike; one of whole suits makes flushes.
        const int style = random.below(3);
        const int firstRank = random.below(Card::rankCount);
        std::vector<Card> deck;
        deck.reserve(Card::count);
        for (int index = 0; index < Card::count; ++index)
            deck.push_back(Card::fromIndex(index));
        random.shuffle(deck);
        std::ranges::stable_sort(deck, {}, [&](Card card) {
            return style == 0 ? (card.rank() + firstRank) % Card::rankCount : style == 1 ? card.suit() / 2 : 0;
        });
        const int live = (2 * players + (boardSize == 0 ? 11 : 20)) / 4 * 4;
        dead.append(&deck[live], Card::count - live);
        deck.resize(live);
        random.shuffle(deck);
        board.append(deck.data(), boardSize);
        const std::vector<HoleCards> hands = HandRange::everyHand().hands(CardSet(dead) | CardSet(board));
        for (int player = 0; player < players; ++player) {
            HandRange& range = ranges.emplace_back();
            if (player < 2 && random.chance(0.7))
                range.set(HandKind::of(random.pick(hands)), true);
            for (int extra = range.size() > 0 && style == 0 ? 0 : 1 + random.below(3); extra > 0; --extra)
                range.add(random.pick(hands));
        }
    }
};

} // namespace

class ExactCountTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void agreesWithAPlainEnumeration() {
        using enum EquityOrder::Depth;
        std::vector<std::int64_t> targets;
        for (std::int64_t rest = hwy::SupportedTargets(); rest != 0; rest &= rest - 1)
            targets.push_back(rest & -rest);
        Random random(16);
        int dealt = 0;
        const int rounds = longChecksWanted() ? 6000 : 300;
        for (int round = 0; round < rounds; ++round) {
            const SmallCase small(random, 2 + round % 5, std::array{0, 3, 4, 5}[round / 5 % 4]);
            const Equities plain = PlainEnumeration(small.ranges, CardSet(small.board), CardSet(small.dead)).sums;
            const Result<Matchup> matchup = Matchup::of(small.ranges, small.board, small.dead);
            QCOMPARE(static_cast<bool>(matchup), plain.showdowns > 0);
            if (!matchup)
                continue;
            ++dealt;
            for (const EquityOrder::Depth depth : {Totals, Details}) {
                hwy::SetSupportedTargetsForTest(random.pick(targets));
                QVERIFY2(haveSameCounts(counted(*matchup, {depth}), plain, depth), qPrintable(QString::number(round)));
            }
        }
        QVERIFY(dealt > rounds / 3);
    }

    void agreesWithEveryReferenceRow() {
        REQUIRE_REFERENCE_DATA();
        const QList<QStringList> rows = referenceRows("poker/equities.tsv");
        QVERIFY(rows.size() >= 45);
        for (const QStringList& row : rows) {
            const Equities equities = counted(*matchupOf(row[0], row[1], row[2]), {.threads = 2});
            const QStringList expected = row[3].split(' ');
            QCOMPARE(std::ssize(equities.players), expected.size());
            for (int player = 0; player < expected.size(); ++player)
                QVERIFY2(std::abs(equities.equity(player) - expected[player].toDouble()) < 1e-10, qPrintable(row[0]));
        }
    }

    void countsWinsAndTiesOfTwoHands() {
        const Equities equities = counted(*matchupOf("Jc5c QdTd"));
        QCOMPARE(equities.showdowns, 1'712'304.0);
        QCOMPARE(equities.players[0].wins, 600'384.0);
        QCOMPARE(equities.players[0].ties, 15'802.0);
    }

    void aTieCountsHalf() {
        const Equities equities = counted(*matchupOf("QhQs TT+"));
        QVERIFY(equities.tie(0) > 0.03);
        QCOMPARE(equities.equity(0), equities.win(0) + equities.tie(0) / 2);
    }

    void detailsAddUp() {
        const Equities equities = counted(*matchupOf("random AA,KK,72s"), {EquityOrder::Depth::Details, 2});
        double sum = 0;
        for (const HandCategory category : handCategories)
            sum += equities.chanceOf(0, category);
        QCOMPARE(sum, 1.0);
        QCOMPARE(*equities.equityWith(1, HandKind(0, 0)), counted(*matchupOf("AsAh random")).equity(0));
        QVERIFY(!equities.equityWith(1, HandKind(0, 1)));
    }

    void threadsAndPartsChangeNothing() {
        const Matchup matchup = *matchupOf("random AK,QQ+ random", "2h7hQs3h9c");
        const Equities alone = counted(matchup);
        QVERIFY(haveSameCounts(alone, counted(matchup, {.threads = 3}), EquityOrder::Depth::Totals));
        QCOMPARE(alone.players[0].parts, alone.players[2].parts);
        QCOMPARE(alone.showdowns, 31.0 * (45 * 44 / 2.0) * (43 * 42 / 2.0));
    }

    void saysWhyThereIsNoDeal() {
        VERIFY_CONTAINS(matchupOf("AhKh AhQd").error(), "AH is there twice");
        VERIFY_CONTAINS(matchupOf("AhKh QQ", "Kh2c3c").error(), "KH is there twice");
        VERIFY_CONTAINS(matchupOf("AA KK", "2c3c4c", "2c").error(), "2C is there twice");
        VERIFY_CONTAINS(matchupOf("AA KK", "2c3c").error(), "This one has 2");
        VERIFY_CONTAINS(matchupOf("AA KK", "2c3c4c5c6c7c").error(), "This one has 6");
        VERIFY_CONTAINS(matchupOf("AA KK", "KcKd2c", "Kh").error(), "Player 2");
        VERIFY_CONTAINS(matchupOf("AA AA AA").error(), "no way to deal");
        VERIFY_CONTAINS(matchupOf("A2+ A2+ A2+ A2+ A2+ random").error(), "no way to deal");
        VERIFY_CONTAINS(matchupOf("AA").error(), "2 to 6");
    }

    void knowsWhatIsOutOfReach() {
        QVERIFY(ExactCount(*matchupOf("random random random")).isWithinReach());
        QVERIFY(!ExactCount(*matchupOf("random random random random")).isWithinReach());
    }

    void stopsWhenAsked() {
        JobControl control;
        control.stop = true;
        QVERIFY(!ExactCount(*matchupOf("random random random")).run(control));
        QVERIFY(!TrialDeals(*matchupOf("AA KK")).run(TrialDeals::mostTrials, 1, control));
    }

    void trialsLandWithinTheirMargin() {
        // Dealing the players one after another would favour some deals of these ranges.
        for (const QString& players : QStringList{"AA,AK AA,AK KK,AK", "AA AA,KK", "AhKh random random"}) {
            const Matchup matchup = *matchupOf(players, "2h7hQs3c");
            JobControl control;
            const Equities exact = counted(matchup);
            const Equities trials = *TrialDeals(matchup).run(40'001, 5, control);
            QCOMPARE(trials.showdowns, 40'001.0);
            QVERIFY(haveSameCounts(trials, *TrialDeals(matchup, {.threads = 3}).run(40'001, 5, control),
                                   EquityOrder::Depth::Details));
            for (int player = 0; player < matchup.players(); ++player) {
                QVERIFY(trials.margin(player) < 0.005);
                QVERIFY(std::abs(trials.equity(player) - exact.equity(player)) < 2 * trials.margin(player));
            }
        }
    }
};

PARLOR_TEST(ExactCountTest)

} // namespace parlor

#include "ExactCountTest.moc"

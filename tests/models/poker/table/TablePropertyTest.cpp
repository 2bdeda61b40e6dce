#include "tests/models/poker/table/TableScript.h"
#include "tests/support/TestSupport.h"

#include <numeric>

namespace parlor {

class TablePropertyTest : public QObject {
    Q_OBJECT

    static bool everyCardIsInOnePlace(const TableHand& hand) {
        CardSet seen = hand.deck().toSet() | hand.muck().toSet();
        int count = hand.deck().size() + hand.muck().size();
        for (int seat = 0; seat < hand.state().seatCount(); ++seat) {
            seen = seen | hand.handOf(seat).toSet();
            count += hand.state().seats[seat].folded ? hand.handOf(seat).size() : PokerHand::fullSize;
        }
        return count == Card::count && seen.size() == Card::count;
    }

    static int chipsAt(const TableState& table) {
        int chips = 0;
        for (const TableSeat& seat : table.seats)
            chips += seat.stack + (table.phase == TableState::Over ? 0 : seat.staked);
        return chips;
    }

    /// Nobody wins more from a player than they staked themselves, and the best hand is shown and loses nothing.
    static bool thePayoutIsFair(const TableHand& hand) {
        const TableState& table = hand.state();
        HandValue best;
        for (int seat = 0; seat < table.seatCount(); ++seat)
            best = table.seats[seat].folded ? best : std::max(best, hand.viewOf(seat).value());
        if (table.playersIn() > 1 && std::ranges::none_of(table.seats, [best](const TableSeat& seat) {
                return seat.shown && seat.value() == best;
            }))
            return false;
        return std::ranges::all_of(table.seats, [&](const TableSeat& seat) {
            int most = 0;
            for (const TableSeat& other : table.seats)
                most += std::min(seat.staked, other.staked);
            const bool isBest = seat.shown && seat.value() == best;
            return seat.stack >= 0 && seat.won <= (seat.folded ? 0 : most) && (!isBest || seat.won >= seat.staked);
        });
    }

private slots:
    void randomHandsKeepEveryChipAndCardAndEnd() {
        Random random(2024);
        int reshuffles = 0;
        int withThreeSidePots = 0;
        for (int round = 0; round < (longChecksWanted() ? 3'000'000 : 100'000); ++round) {
            std::vector<int> stacks(2 + random.below(5));
            for (int& stack : stacks)
                stack = 1 + random.below(random.pick(std::array{12, 60, 200}));
            const int chips = std::accumulate(stacks.begin(), stacks.end(), 0);
            TableHand hand(stacks, random.below(static_cast<int>(stacks.size())), random.next(),
                           {random.pick(std::array{10, 10, 10, 40}), static_cast<Mucking>(round % 3)});
            bool holds = true;
            for (int moves = 0; holds && !hand.isOver(); ++moves) {
                holds = moves < 100 && hand.play(tableScript::randomMove(hand, random)) &&
                        chipsAt(hand.state()) == chips && everyCardIsInOnePlace(hand);
            }
            if (!holds || !thePayoutIsFair(hand))
                QFAIL(qPrintable(QString("Hand %1 breaks a rule.").arg(round)));
            reshuffles += stacks.size() == 6 && !tableScript::seatsOf(hand, TableEvent::Reshuffle).isEmpty() ? 1 : 0;
            withThreeSidePots += hand.state().pots.size() > 3 ? 1 : 0;
        }
        QVERIFY(reshuffles > 1000);
        QVERIFY(withThreeSidePots > 1000);
    }
};

PARLOR_TEST(TablePropertyTest)

} // namespace parlor

#include "TablePropertyTest.moc"

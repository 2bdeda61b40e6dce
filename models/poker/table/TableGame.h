#pragma once

#include "models/poker/table/SavedTable.h"
#include "models/poker/table/SeatPlayers.h"
#include "models/poker/table/Tournament.h"
#include "models/poker/table/coach/TableCoach.h"
#include "models/poker/table/opponents/shark/RivalTallies.h"

#include <functional>
#include <vector>

namespace parlor {

/// Who sits at a new table with the person, and for what.
struct TableSetup {
    int computers = 3;
    DrawOpponent::Level level = DrawOpponent::Medium;
    bool isTournament = false;
};

/// What the person has chosen to do when their turn comes.
enum class EarlyChoice { None, CheckOrFold, CheckOrCall };

/// The person's table, hand after hand: it passes the turn among the players, moves the button and carries the stacks
/// over. Others learn of the hand in play only what the person may see.
class TableGame : public QObject {
    Q_OBJECT

public:
    /// The earlier hands that Sharks remember, the oldest first.
    using Recall = std::function<QList<HandRecord>()>;

    /// Goes on with `saved`, or else opens a table with the default setup and explains its first hand.
    TableGame(std::uint64_t seed, const std::optional<HandRecord>& saved, std::optional<HandRecord> waiting = {},
              Recall recall = {});

    /// Gives everyone a full stack, and deals. The endless table waits for a tournament to end. Whatever else is
    /// under way is first played to its end, with the person putting in no more chips.
    void openTable(const TableSetup& setup);
    /// Does nothing while a hand is in play. At the endless table, whoever is broke buys in again; after a tournament,
    /// another begins.
    void dealNextHand();
    /// Once a tournament is over, goes on at the endless table.
    void returnToTable();

    TableSetup setup() const { return {m_record.entrants() - 1, m_record.level, m_record.tournament.has_value()}; }
    SeatView view() const { return m_hand->viewOf(HandRecord::personSeat); }
    int handNumber() const { return m_record.number; }
    PersonInSeat& person() { return m_person; }
    const HandRecord& record() const { return m_record; }
    SavedTable saved() const { return {m_record, m_waiting}; }
    /// Nothing unless this hand has decided a tournament for the person.
    const std::optional<TournamentResult>& result() const { return m_result; }

    /// How long a computer takes over a move.
    void setPause(std::chrono::milliseconds pause);
    /// Lets the computers finish this hand without pauses.
    void hurry();

    /// True while others bet, and the person's turn in this round is sure to come.
    bool mayChooseEarly() const;
    /// A call lapses if its price changes before the turn comes.
    void chooseEarly(EarlyChoice choice);
    EarlyChoice earlyChoice() const { return m_early; }

    /// Holds for the hand in play, and for those after it.
    void setShowingBeatenHands(bool shows);
    bool showsBeatenHands() const { return m_record.terms.mucking == Mucking::AllButFirstSeat; }
    /// Hands are explained until the person has seen a showdown through.
    void setExplaining(bool explains);

    /// A hand counts as coached once the person has had something to decide with the Coach at their side.
    void setCoaching(bool isOn);
    bool isCoaching() const { return m_coach.has_value(); }
    /// Nothing unless the Coach is on and the person has something to decide. `marked` are the discards they consider.
    std::optional<TableAdvice> advice(CardSet marked = {}) const;
    /// Nothing unless the Coach is on, the hand is over, and one of the person's decisions cost chips.
    std::optional<CostlyDecision> costliestDecision() const;

    /// What the Sharks at this table have counted of the person's play; nothing at another level.
    std::optional<RivalTallies> noticed() const;

signals:
    /// The cards are new; changed() follows.
    void dealt();
    void changed();
    /// `chips` is what the person won, or lost if negative.
    void handEnded(const parlor::HandRecord& record, int chips);
    void tournamentEnded(const parlor::HandRecord& last, const parlor::TournamentResult& result);
    void coachingChanged(bool isOn);

private:
    void sitDown(HandRecord record);
    void startHand();
    HandRecord withPreferences(HandRecord next) const;
    void play(int seat, const TableMove& move);
    bool apply(const TableMove& move);
    void applyEarlyChoice();
    void abandon();
    void afterMove();
    void noteEnding();
    void passTurn();
    void noteCoaching();
    void pace(std::chrono::milliseconds pause);

    Random m_random;
    HandRecord m_record;
    std::optional<HandRecord> m_waiting;
    Recall m_recall;
    std::optional<TableHand> m_hand;
    std::optional<TournamentResult> m_result;
    bool m_explainedShowdown = false;
    PersonInSeat m_person;
    EarlyChoice m_early = EarlyChoice::None;
    int m_earlyPrice = 0;
    std::shared_ptr<DrawOpponent> m_opponent;
    std::vector<std::unique_ptr<ComputerInSeat>> m_computers;
    std::optional<TableCoach> m_coach;
    std::chrono::milliseconds m_pause{0};
};

} // namespace parlor

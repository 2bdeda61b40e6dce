#pragma once

#include "models/poker/table/HandRecord.h"
#include "models/poker/table/SeatPlayers.h"

#include <vector>

namespace parlor {

/// Who sits at a new table with the person.
struct TableSetup {
    int computers = 3;
    DrawOpponent::Level level = DrawOpponent::Medium;
};

/// The person's table, hand after hand: it passes the turn among the players, moves the button and carries the stacks
/// over. Others learn of the hand in play only what the person may see.
class TableGame : public QObject {
    Q_OBJECT

public:
    /// Goes on with `saved`, or else opens a table with the default setup.
    TableGame(std::uint64_t seed, const std::optional<HandRecord>& saved, QObject* parent = nullptr);

    /// Gives everyone a full stack, and deals. A hand in play is first played to its end, with the person
    /// putting in no more chips.
    void openTable(const TableSetup& setup);
    /// Does nothing while a hand is in play. Whoever is broke buys in again.
    void dealNextHand();

    TableSetup setup() const { return {static_cast<int>(m_record.stacks.size()) - 1, m_record.level}; }
    SeatView view() const { return m_hand->viewOf(HandRecord::personSeat); }
    int handNumber() const { return m_record.number; }
    PersonInSeat& person() { return m_person; }
    /// The hand in play, for saving.
    const HandRecord& record() const { return m_record; }

    /// How long a computer takes over a move.
    void setPause(std::chrono::milliseconds pause);
    /// Lets the computers finish this hand without pauses.
    void hurry();

    /// A hand counts as coached once the person has had something to decide with the Coach at their side.
    void setCoaching(bool isOn);
    bool isCoaching() const { return m_coach != nullptr; }
    /// What Expert would do in the person's place; empty unless it is their turn and the Coach is on.
    MoveMix advice() const;

signals:
    /// The cards are new; changed() follows.
    void dealt();
    void changed();
    /// `chips` is what the person won, or lost if negative.
    void handEnded(const parlor::HandRecord& record, int chips);
    void coachingChanged(bool isOn);

private:
    void seatComputers();
    void startHand();
    void play(int seat, const TableMove& move);
    void playOut();
    void reportEnd();
    void passTurn();
    void noteCoaching();
    void pace(std::chrono::milliseconds pause);
    std::uint64_t seedOfTurn() const;

    Random m_random;
    HandRecord m_record;
    std::optional<TableHand> m_hand;
    PersonInSeat m_person;
    std::shared_ptr<const DrawOpponent> m_opponent;
    std::vector<std::unique_ptr<ComputerInSeat>> m_computers;
    std::unique_ptr<DrawOpponent> m_coach;
    std::chrono::milliseconds m_pause{0};
};

} // namespace parlor

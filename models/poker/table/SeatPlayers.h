#pragma once

#include "models/poker/table/opponents/DrawOpponent.h"

#include <QTimer>

namespace parlor {

/// Whoever sits in a seat. The game begins their turn with what that seat may see, and they signal a move.
class SeatPlayer : public QObject {
    Q_OBJECT

public:
    /// `seed` is for this one choice.
    virtual void beginTurn(const SeatView& view, std::uint64_t seed) = 0;
    /// No move is signalled after this.
    virtual void endTurn() = 0;

signals:
    void moveChosen(const parlor::TableMove& move);
};

/// The person at the keyboard or the mouse.
class PersonInSeat : public SeatPlayer {
    Q_OBJECT

public:
    void beginTurn(const SeatView& /*view*/, std::uint64_t /*seed*/) override { m_isAsked = true; }
    void endTurn() override { m_isAsked = false; }

    /// Signals the move, if it is the person's turn.
    void choose(const TableMove& move);

private:
    bool m_isAsked = false;
};

/// A computer, which decides at once and then pauses, so that a person can follow the hand.
class ComputerInSeat : public SeatPlayer {
    Q_OBJECT

public:
    explicit ComputerInSeat(std::shared_ptr<const DrawOpponent> opponent);

    void setPause(std::chrono::milliseconds pause) { m_pause.setInterval(pause); }

    void beginTurn(const SeatView& view, std::uint64_t seed) override;
    void endTurn() override { m_pause.stop(); }

private:
    std::shared_ptr<const DrawOpponent> m_opponent;
    TableMove m_choice;
    QTimer m_pause;
};

} // namespace parlor

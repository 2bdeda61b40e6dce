#pragma once

#include "models/common/BackgroundJob.h"
#include "models/connect4/entry/DiscOrder.h"
#include "models/connect4/tables/BoardModel.h"

namespace parlor {

/// A board that a person fills with discs in any order. After each change it looks for a game that leads there.
class PositionEditor : public BoardModel {
    Q_OBJECT

public:
    struct Reached {
        MoveHistory line;
        DiscColour starter;
    };

    /// Whether the variant's games can be reached by dropping discs.
    static bool suits(const MoveHistory& game) { return !game.rules().isSettingUp(game.stateAt(0)); }

    /// Begins with the game's last position, or with its first if the board has been turned on its side.
    PositionEditor(const MoveHistory& game, DiscColour starter, QObject* parent = nullptr);

    /// The colour in hand is dropped next, and is to move when either side could be.
    void takeInHand(DiscColour colour);
    /// Drops the colour in hand, and takes the other.
    void drop(int column);
    void removeTop(int column);
    /// Gives a disc the other colour.
    void flip(BoardCell cell);
    void clear();

    bool isSearching() const { return m_job.isRunning(); }
    const std::optional<Reached>& reached() const { return m_reached; }
    /// Who is to move, or why no game leads here.
    const QString& verdict() const { return m_verdict; }

signals:
    void verdictChanged();
    void refused(const QString& reason);

private:
    struct Attempt {
        DiscOrder order;
        Side starter = Side::First; ///< of the sides on this board
    };

    bool mayChange(BoardCell cell);
    void search(const MoveEffects& effects = {});
    std::vector<Side> possibleStarters() const;
    void conclude(const Attempt& attempt);
    QString whoMoves(Side starter) const;
    QString whyNot(const Attempt& attempt) const;
    QString nameOf(Side side) const;

    MoveHistory m_start;
    DiscColour m_starter;
    BoardState m_shown;
    std::optional<Reached> m_reached;
    QString m_verdict;
    BackgroundJob m_job{[this](const QString& reason) {
        m_verdict = reason;
        emit verdictChanged();
    }};
};

} // namespace parlor

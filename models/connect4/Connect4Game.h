#pragma once

#include "models/connect4/Connect4Setup.h"

#include <QSet>

#include <chrono>
#include <memory>

namespace parlor {

/// Connects two players' turns, for any variant and any pairing of people and computers. It holds a line of moves, and
/// the board may show any position on that line; a move made at an earlier one replaces the rest.
class Connect4Game : public QObject {
    Q_OBJECT

public:
    static constexpr RecordKind recordKind{"connect4"};

    /// Begins with the default set-up.
    explicit Connect4Game(std::uint64_t seed, QObject* parent = nullptr);

    /// Seats new players at an empty board; the set-up must pass its check().
    void start(const Connect4Setup& setup);
    /// Another game with the same players, started by the other one.
    void playAgain();
    /// Goes on with a saved game, or shows a finished one without counting it again.
    void load(const SavedConnect4Game& saved);
    /// All that load() needs.
    SavedConnect4Game save() const;
    /// These players with moves that they did not make, which is help to each person.
    SavedConnect4Game withLine(const MoveHistory& line) const;
    /// The same for a position that was set up, whose moves nobody chose.
    SavedConnect4Game withPosition(const MoveHistory& line, DiscColour starter) const;

    /// The choices that this game is played by.
    const Connect4Setup& setup() const { return m_setup; }
    const BoardRules& rules() const { return *m_setup.rules; }
    const Connect4Tally& tally() const { return m_tally; }
    /// Every move, including those after the position shown.
    const MoveHistory& line() const { return m_line; }
    /// How many of its first moves only lead to a position that was set up.
    int givenMoves() const { return m_givenMoves; }
    /// How many of the line's moves the board shows.
    int ply() const { return m_ply; }
    const BoardState& state() const { return m_line.stateAt(m_ply); }
    bool isLookingBack() const { return m_ply < m_line.length(); }
    bool isFinished() const { return m_line.state().isOver(); }
    /// Whether moves would be lost if another game took this one's place.
    bool isInProgress() const { return m_line.length() > 0 && !isFinished(); }
    /// Whether the board shows an unfinished game that is as long as one can be stored, so that nobody may move.
    bool isAtMoveLimit() const;
    bool wasLostToComputer() const;
    /// The game on the rung above, if a person has just earned it.
    std::optional<Connect4Setup> nextOnLadder() const;
    bool wasHelped(DiscColour colour) const { return m_helped[indexOf(colour)]; }
    bool wasHelped() const { return m_helped[0] || m_helped[1]; }

    /// The seats.
    Player& player(DiscColour colour) const { return *m_players[indexOf(colour)]; }
    Player& player(Side side) const { return player(colourOf(side)); }
    Player& mover() const { return player(state().mover); }
    DiscColour colourOf(Side side) const {
        return side == Side::First ? m_setup.starter : otherColour(m_setup.starter);
    }
    int humanCount() const;
    /// Whether a person may move now.
    bool awaitsHuman() const { return m_asked && m_asked->isHuman(); }
    /// Whether a computer is working on its move.
    bool awaitsComputer() const { return m_asked && !m_asked->isHuman(); }

    /// Hands a move to the person whose turn it is; refused() says why if it cannot be made.
    void submit(BoardMove move);
    /// Lets chance make the moves that only prepare the board.
    void completeSetUp();
    /// Notes that the person to move, or the one who waits for a computer, was shown the answer.
    void markHelped();

    /// Shows the position after `ply` moves of the line. Computers wait there until playOn().
    void goTo(int ply);
    /// Drops the moves after the position shown.
    void playOn();
    /// Goes back, or forward, to the nearest position where a person is to move; one move when there is no person.
    void undo();
    void redo();
    bool canUndo() const { return humanTurnFrom(m_ply, -1) >= 0; }

    /// While paused, computers wait for step().
    void setPaused(bool paused);
    bool isPaused() const { return m_paused; }
    void step();
    /// The least time that a computer's move takes.
    void setPace(std::chrono::milliseconds pace);
    std::optional<std::chrono::milliseconds> pace() const { return m_pace; }

    /// Gives each player the record that `standingOf` finds for them.
    void updateRecords(const std::function<Standing(const PlayerName&)>& standingOf);
    /// Follows a change of name in the records.
    void renamePlayer(const QString& oldName, const QString& newName);

signals:
    /// Another game has taken the last one's place.
    void started();
    /// The line's moves from this ply on are new or gone.
    void lineChanged(int fromPly);
    /// The effects are empty after a jump.
    void positionChanged(const parlor::MoveEffects& effects);
    /// Another player, or nobody, is awaited. It follows each change of position, once a result has been counted.
    void turnChanged();
    /// A name or a record reads differently.
    void playersChanged();
    void helped(parlor::DiscColour colour);
    void refused(const QString& reason);
    /// A computer could not think; it has moved all the same.
    void failed(const QString& message);
    void finished(const parlor::GameRecord& record);

private:
    void seatPlayers();
    void begin(const SavedConnect4Game& saved);
    void takeMove(const Player& player, BoardMove move);
    void advance(const MoveEffects& effects, int fromPly);
    void cutLine();
    void countResult();
    void askMover(bool evenIfPaused = false);
    void withdrawQuestion();
    int humanTurnFrom(int ply, int direction) const;

    Random m_random;
    Connect4Setup m_setup;
    MoveHistory m_line;
    int m_ply = 0;
    int m_givenMoves = 0;
    std::array<bool, 2> m_helped{}; ///< by colour
    bool m_paused = false;
    std::optional<std::chrono::milliseconds> m_pace;
    Connect4Tally m_tally;
    QSet<QString> m_countedEndings; ///< so that taking back the last move and making it again wins nothing
    std::array<std::unique_ptr<Player>, 2> m_players;
    Player* m_asked = nullptr;
};

} // namespace parlor

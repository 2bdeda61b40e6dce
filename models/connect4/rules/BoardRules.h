#pragma once

#include "models/common/Result.h"
#include "models/connect4/BoardMove.h"
#include "models/connect4/BoardState.h"

#include <QCoreApplication>

#include <memory>

namespace parlor {

class Judge;

/// What a variant's judge can prove on one size of board.
enum class JudgeReach {
    None,
    Endgame,   ///< all about a position, once few enough cells are left
    Horizon,   ///< the wins and losses that come soon enough, so some moves of a position and not others
    WholeGame, ///< all about every position
};

/// The facts about a variant that no position changes.
struct VariantTraits {
    const char* key = ""; ///< stored in records and settings, and typed on the console
    BoardSize usualSize{7, 6};
    BoardSize leastSize{BoardSize::least, BoardSize::least};
    BoardSize mostSize{BoardSize::most, BoardSize::most};
    int lineLength = 4;
    int discsToKeep = 0;            ///< how many kept discs win; 0 where none are kept
    bool drawsByRepetition = false; ///< the third occurrence of a position is a draw
    std::vector<BoardMove::Kind> moveKinds{BoardMove::Kind::Drop};
    const char* sampleGame = ""; ///< on the usual size; its last move is typical of the variant
};

/// The rules of one variant, as functions of a position. What a variant does not override is the classic game: the
/// players drop discs in turn, a line wins and a full board is a tie.
class BoardRules {
    Q_DECLARE_TR_FUNCTIONS(BoardRules)

public:
    explicit BoardRules(VariantTraits traits) : m_traits(std::move(traits)) {}
    virtual ~BoardRules() = default;
    Q_DISABLE_COPY_MOVE(BoardRules)

    const VariantTraits& traits() const { return m_traits; }
    QString key() const { return m_traits.key; }
    bool hasMoveKind(BoardMove::Kind kind) const;
    /// A failure names the sizes that are allowed.
    Status checkSize(BoardSize size) const;

    virtual QString title() const = 0;
    /// The rules in two lines.
    virtual QString summary() const = 0;
    /// All that differs from the classic game, for the help.
    virtual QString details() const = 0;

    virtual BoardState start(BoardSize size) const;
    /// None once the game is over.
    BoardMoves legalMoves(const BoardState& state) const { return state.isOver() ? BoardMoves() : offer(state); }
    /// A failure says why the move is not among the legal ones.
    Status checkMove(const BoardState& state, BoardMove move) const;
    /// Makes a legal move, and adds what it did to `effects` unless that is null.
    virtual void apply(BoardState& state, BoardMove move, MoveEffects* effects) const;

    /// The lines that won the game.
    virtual std::vector<DiscLine> winningLines(const BoardState& state) const;
    /// True while the moves only prepare the board, so that a person may leave them to chance.
    virtual bool isSettingUp(const BoardState& /*state*/) const { return false; }
    /// How good an unfinished position looks for the mover; 60 is a clear lead.
    virtual int estimate(const BoardState& state) const;

    virtual JudgeReach judgeReach(BoardSize /*size*/) const { return JudgeReach::None; }
    /// Asked only for a size on which the judge has some reach.
    virtual std::unique_ptr<Judge> makeJudge() const;

protected:
    /// The legal moves of an unfinished game; there is always one.
    virtual BoardMoves offer(const BoardState& state) const;
    /// Why a move of one of the variant's kinds, in a column of the board, is not on offer, if it is for a reason that
    /// only this variant has.
    virtual QString objection(const BoardState& /*state*/, BoardMove /*move*/) const { return {}; }

    static void offerPops(const BoardState& state, BoardMoves& moves);
    static void dropDisc(BoardState& state, int column, MoveEffects* effects);
    static void popDisc(BoardState& state, int column, MoveEffects* effects);
    /// Drops the mover's disc, and lets them win if it makes a line.
    void dropToWin(BoardState& state, int column, MoveEffects* effects) const;
    /// After discs of both sides have moved: a line wins, and the mover's counts first.
    void awardLines(BoardState& state) const;

private:
    VariantTraits m_traits;
};

} // namespace parlor

#pragma once

#include "models/connect4/Player.h"
#include "models/connect4/coach/Hint.h"
#include "models/connect4/coach/SlowClue.h"

namespace parlor {

/// The coach's reasons, in sentences that a child can follow. They call the sides by their colours, as the board does.
class CoachWords {
    Q_DECLARE_TR_FUNCTIONS(CoachWords)

public:
    explicit CoachWords(DiscColour firstColour) : m_firstColour(firstColour) {}

    /// "Red" or "Yellow".
    QString nameOf(Side side) const;
    /// A few words, such as "A missed block".
    static QString title(const Mistake& mistake);
    /// What went wrong.
    QString reason(const Mistake& mistake) const;
    /// The same without giving the better move away.
    QString reasonWithoutAnswer(const Mistake& mistake) const;
    /// The better move, and what it would have kept.
    static QString betterMove(const Mistake& mistake);
    /// Why a trap wins.
    static QString trap(Trap::Shape shape);
    /// How the win comes about; empty if there is nothing simple to say.
    QString plan(const ForcedWin& win) const;
    /// `win` is the one that the clue was made from.
    QString clue(const SlowClue& found, Side mover, const std::optional<ForcedWin>& win) const;
    /// Why a sound move in the place of `mistake` is right.
    QString praise(const MoveVerdict& played, const Mistake& mistake) const;
    /// What the hint's present step says.
    QString hint(const Hint& hint) const;
    /// A habit that would have avoided such a mistake.
    static QString advice(MistakeKind kind);

private:
    QString slowReason(const Mistake& mistake) const;
    QString idea(const Hint& hint) const;

    DiscColour m_firstColour;
};

} // namespace parlor

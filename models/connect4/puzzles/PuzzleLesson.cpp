#include "models/connect4/puzzles/PuzzleLesson.h"

namespace parlor {

PuzzleLesson PuzzleLesson::at(int index) {
    using enum PuzzleTheme;
    if (index == 0) {
        const QString why = tr("More lines pass through the centre column than through any other: 51 of the 69. A disc "
                               "there helps you, and is in the other side's way.");
        const QString again = tr("Early in a game, ask first whether the centre is free to take. Here, too, only one "
                                 "move keeps the win.");
        return {"centre", tr("The centre"), {{Centre, 0, 1, why}, {Centre, 4, 2, again}, {Centre, 6, 3, again}}};
    }
    if (index == 1) {
        const QString what = tr("A threat is an empty cell that would finish a line. One threat can be blocked. Make "
                                "two with one disc, and you win: that trap is called a fork.");
        return {"forks",
                tr("Forks"),
                {{TwoThreats, 2, 1, what},
                 {TwoThreats, 2, 2, what},
                 {Save, 2, 3, tr("The other side can make forks too. Find theirs, and spoil it before it comes.")},
                 {Win, 3, 4,
                  tr("A threat forces the reply. Use one to get a disc where you need it, and then make your fork.")}}};
    }
    if (index == 2) {
        const QString what = tr("A threat high in a column cannot be played yet. Whoever fills the cell under it opens "
                                "it. Find the other side's threats, and stay out from under them.");
        return {"under-threat",
                tr("Under a threat"),
                {{UnderThreat, 1, 1, what},
                 {UnderThreat, 1, 2, what},
                 {StackedThreats, 2, 3,
                  tr("Two threats on top of each other always win: blocking the lower one opens the upper.")},
                 {NoSafeMove, 2, 4,
                  tr("Nobody may skip a turn. Leave the other side only moves that go under your threat.")}}};
    }
    const QString odd = tr("Count the rows from the bottom. When the board fills up, the player who began gets the odd "
                           "rows. You began: make a threat on row 3 or 5, and wait.");
    const QString even = tr("The second player gets the even rows, by always answering in the same column. You are "
                            "second: make a threat on row 2, 4 or 6, and wait.");
    return {"odd-even",
            tr("Odd and even threats"),
            {{OddThreat, 3, 1, odd}, {EvenThreat, 3, 2, even}, {OddThreat, 4, 3, odd}, {EvenThreat, 4, 4, even}}};
}

} // namespace parlor

#include "views/connect4/ladder/LadderTexts.h"

#include <QKeySequence>

namespace parlor {

QString LadderTexts::animal(int rung) {
    return PlayerName{levelName(levelOnRung(rung), classicRules(), {}), true}.shown();
}

QString LadderTexts::habits(int rung) {
    const QStringList byRung{tr("Hardly looks at your discs"), tr("Often forgets to block"),
                             tr("Sometimes forgets to block"), tr("Blocks, but overlooks diagonals"),
                             tr("Starts to see traps"),        tr("Sets traps, and sees most of yours"),
                             tr("Plans a few moves ahead"),    tr("Plans far ahead"),
                             tr("Hardly ever slips"),          tr("Plays like the top level")};
    return byRung.at(rung - 1);
}

QString LadderTexts::news(const LadderWin& win) {
    if (win.wasHelped)
        return tr("Well played! To move up the ladder, win without undo, hints, threats or analysis.");
    if (!win.next)
        return tr("You have reached the top of the ladder!");
    return tr("Up the ladder! Next is %1, on rung %2 of %3.")
        .arg(animal(win.rung + 1), QLocale().toString(win.rung + 1), QLocale().toString(topRung));
}

QString LadderTexts::help() {
    return tr("## The ladder\n\n"
              "Ten animals wait on the ladder, each a little stronger than the one below. **%1** shows how far you "
              "have climbed, and starts a game on any rung. Win without help, and you move up. A loss never moves you "
              "down.\n\n")
        .arg(QKeySequence(Qt::CTRL | Qt::Key_L).toString(QKeySequence::NativeText));
}

} // namespace parlor

#include "models/connect4/coach/CoachWords.h"

#include "models/connect4/BoardNotation.h"
#include "models/connect4/tables/BoardModel.h"

namespace parlor {

QString CoachWords::nameOf(Side side) const {
    const bool isRed = (side == Side::First) == (m_firstColour == DiscColour::Red);
    return isRed ? tr("Red", "a player, as the subject of a sentence")
                 : tr("Yellow", "a player, as the subject of a sentence");
}

QString CoachWords::title(const Mistake& mistake) {
    switch (mistake.kind) {
    case MistakeKind::MissedWin: return tr("A missed win");
    case MistakeKind::MissedBlock: return tr("A missed block");
    case MistakeKind::UnderThreat: return tr("Played under a threat");
    case MistakeKind::AllowedFork: return tr("Walked into a trap");
    case MistakeKind::MissedFork: return tr("A missed trap");
    case MistakeKind::LostWin: return tr("A win slipped away");
    case MistakeKind::LostDraw:
    case MistakeKind::AllowedWin: return tr("A losing move");
    case MistakeKind::GaveWay: return tr("Gave way too soon");
    case MistakeKind::Doubtful: return tr("A doubtful move");
    }
    return {};
}

QString CoachWords::reason(const Mistake& mistake) const {
    const QString mover = nameOf(mistake.side);
    const QString rival = nameOf(opponentOf(mistake.side));
    const bool isDrop = mistake.keyMove && mistake.keyMove->kind == BoardMove::Kind::Drop;
    const QString column = isDrop ? BoardNotation::column(mistake.keyMove->column) : QString();
    const QString way =
        mistake.keyMove ? ' ' + tr("The move: %1.").arg(BoardModel::describe(*mistake.keyMove)) : QString();
    switch (mistake.kind) {
    case MistakeKind::MissedWin:
        return isDrop
                   ? tr("%1 could have won at once: a disc in column %2 finishes the marked line.").arg(mover, column)
                   : tr("%1 could have won at once.").arg(mover);
    case MistakeKind::MissedBlock:
        return isDrop
                   ? tr("%1 needs just one more disc, in column %2, and %3 did not block it.").arg(rival, column, mover)
                   : tr("%1 was about to win, and %2 did not stop it.").arg(rival, mover) + way;
    case MistakeKind::UnderThreat:
        return tr("%1 played right under the cell that %2 needs. Now %2 can drop a disc on top and win.")
            .arg(mover, rival);
    case MistakeKind::AllowedWin: return tr("This lets %1 win at once.").arg(rival) + way;
    case MistakeKind::AllowedFork:
        return (isDrop ? tr("Now %1 can set a trap with a disc in column %2.").arg(rival, column)
                       : tr("Now %1 can set a trap.").arg(rival) + way) +
               ' ' + trap(mistake.trap);
    case MistakeKind::MissedFork:
        return (isDrop ? tr("%1 could have set a trap with a disc in column %2.").arg(mover, column)
                       : tr("%1 could have set a trap.").arg(mover)) +
               ' ' + trap(mistake.trap);
    default: return slowReason(mistake);
    }
}

QString CoachWords::reasonWithoutAnswer(const Mistake& mistake) const {
    if (mistake.kind == MistakeKind::MissedWin)
        return tr("%1 could have won at once.").arg(nameOf(mistake.side));
    if (mistake.kind == MistakeKind::MissedFork)
        return tr("%1 could have set a trap.").arg(nameOf(mistake.side));
    return reason(mistake);
}

QString CoachWords::betterMove(const Mistake& mistake) {
    const MoveVerdict& best = mistake.review.best;
    const QString move = BoardModel::describe(best.move);
    if (best.outlook == MoveVerdict::Outlook::Win && best.winnersMoves > 1)
        return tr("Better: %1. With best play, that wins in %n move(s).", nullptr, best.winnersMoves).arg(move);
    if (best.outlook == MoveVerdict::Outlook::Win)
        return tr("Better: %1. That wins.").arg(move);
    if (mistake.kind == MistakeKind::Doubtful)
        return tr("Better, by an estimate: %1.").arg(move);
    const bool draws = best.outlook == MoveVerdict::Outlook::Open && best.isExact;
    return (draws ? tr("Better: %1. That holds a draw.") : tr("Better: %1. That holds out longer.")).arg(move);
}

QString CoachWords::plan(const ForcedWin& win) const {
    const Side side = *win.game.state().winner();
    switch (win.plan) {
    case ForcedWin::Plan::Chain:
        return tr("The plan: %1 makes one threat after another, until the two marked ones come at once.")
            .arg(nameOf(side));
    case ForcedWin::Plan::Waiting:
        return tr("The plan: %1 builds the marked line and waits. In the end, %2 has to play right under its last "
                  "cell.")
            .arg(nameOf(side), nameOf(opponentOf(side)));
    case ForcedWin::Plan::Trap:
        return tr("The plan: %1 builds up two threats like the marked ones, and %2 can stop only one.")
            .arg(nameOf(side), nameOf(opponentOf(side)));
    case ForcedWin::Plan::Other: break;
    }
    return {};
}

QString CoachWords::clue(const SlowClue& found, Side mover, const std::optional<ForcedWin>& win) const {
    const QString rival = nameOf(opponentOf(mover));
    switch (found.kind) {
    case SlowClue::Kind::SpoiledThreat:
        return tr("The disc went right under a cell that %1 needs, so %2 can block it now.").arg(nameOf(mover), rival);
    case SlowClue::Kind::KeyCell:
        return tr("The ring marks the cell that mattered: %1 took it, and won with the line through it.").arg(rival);
    case SlowClue::Kind::Plan: return plan(*win);
    case SlowClue::Kind::MoreLines:
        return tr("A disc in the ring could be part of %1 different lines, and the one that was played of only %2.")
            .arg(QLocale().toString(found.sketch.lines.size()), QLocale().toString(found.playedLines));
    case SlowClue::Kind::FarOff: return tr("That win is too far off to see at a glance, but you can watch it.");
    case SlowClue::Kind::None: break;
    }
    return {};
}

QString CoachWords::praise(const MoveVerdict& played, const Mistake& mistake) const {
    const QString mover = nameOf(mistake.side);
    const QString rival = nameOf(opponentOf(mistake.side));
    QStringList sentences;
    if (mistake.kind == MistakeKind::MissedBlock)
        sentences.append(tr("That stops the line that %1 was about to finish.").arg(rival));
    else if (mistake.kind == MistakeKind::UnderThreat)
        sentences.append(tr("That keeps the cell that %1 needs out of reach.").arg(rival));
    else if (mistake.kind == MistakeKind::AllowedFork)
        sentences.append(tr("That leaves %1 no trap to set next.").arg(rival));

    if (played.outlook == MoveVerdict::Outlook::Loss)
        sentences.append(
            tr("With perfect play %1 still wins, but needs %n move(s).", nullptr, played.winnersMoves).arg(rival));
    else if (played.outlook == MoveVerdict::Outlook::Open)
        sentences.append(played.isExact ? tr("Now %1 can hold a draw.").arg(mover) : tr("The game is still open."));
    else if (played.winnersMoves == 1)
        sentences.append(tr("That wins the game."));
    else
        sentences.append(tr("Now %1 can force a win in %n move(s).", nullptr, played.winnersMoves - 1).arg(mover));
    return sentences.join(' ');
}

QString CoachWords::hint(const Hint& hint) const {
    if (hint.step == Hint::Step::What)
        return idea(hint) + ' ' + tr("Another hint says where.");
    if (hint.step == Hint::Step::Where && hint.best.move.hasColumn()) {
        return tr("Look at columns %1 to %2. One more hint gives the move.")
            .arg(BoardNotation::column(hint.firstColumn), BoardNotation::column(hint.lastColumn));
    }
    if (hint.step == Hint::Step::Where)
        return tr("Look at the buttons below the board. One more hint gives the move.");
    const QString form = hint.best.isExact ? tr("Hint: %1 (%2)") : tr("Hint, by an estimate: %1 (%2)");
    return form.arg(BoardModel::describe(hint.best.move), hint.best.label());
}

QString CoachWords::advice(MistakeKind kind) {
    switch (kind) {
    case MistakeKind::MissedWin: return tr("Before each move, look whether you can win at once.");
    case MistakeKind::AllowedWin:
    case MistakeKind::MissedBlock: return tr("Before each move, look whether the other side is about to win.");
    case MistakeKind::UnderThreat: return tr("Before you drop a disc, look at the cell above it.");
    case MistakeKind::AllowedFork:
    case MistakeKind::MissedFork: return tr("Watch for cells where one disc makes two threats.");
    default: return tr("Play near the centre, where most lines cross, and count both sides' threats.");
    }
}

QString CoachWords::slowReason(const Mistake& mistake) const {
    const auto& [played, best] = mistake.review;
    const QString mover = nameOf(mistake.side);
    const QString rival = nameOf(opponentOf(mistake.side));
    const QString rivalWins = tr("Now %1 can force a win in %n move(s).", nullptr, played.winnersMoves).arg(rival);
    if (mistake.kind == MistakeKind::Doubtful)
        return tr("This looks like a mistake, but the search could not prove it.");
    if (mistake.kind == MistakeKind::GaveWay)
        return tr("%1 was in trouble, but could have held out for %n move(s).", nullptr, best.winnersMoves).arg(mover) +
               ' ' + rivalWins;
    if (mistake.kind == MistakeKind::LostDraw)
        return best.isExact ? tr("%1 could still have held a draw.").arg(mover) + ' ' + rivalWins : rivalWins;
    QString missed = tr("%1 could have forced a win in %n move(s).", nullptr, best.winnersMoves).arg(mover);
    if (played.outlook == MoveVerdict::Outlook::Loss)
        return missed + ' ' + rivalWins;
    return played.isExact ? missed + ' ' + tr("Now %1 can hold a draw.").arg(rival) : missed;
}

QString CoachWords::idea(const Hint& hint) const {
    const QString rival = nameOf(opponentOf(hint.side));
    switch (hint.idea) {
    case Hint::Idea::Win: return tr("You can win right now. Look for a line that is nearly finished.");
    case Hint::Idea::Block: return tr("%1 is about to win. Look for the line that you must stop.").arg(rival);
    case Hint::Idea::SetTrap: return tr("You can set a trap. Look for a move that leaves %1 no good reply.").arg(rival);
    case Hint::Idea::StopTrap: return tr("%1 is about to set a trap. Look for a move that spoils it.").arg(rival);
    case Hint::Idea::MakeThreat: return tr("Look for a move that leaves you one disc short of a line.");
    case Hint::Idea::AvoidThreat: return tr("Look for the cells that %1 needs, and do not play under them.").arg(rival);
    case Hint::Idea::Centre: return tr("Look for a cell that many lines pass through.");
    case Hint::Idea::Quiet: return tr("There is no quick trick here. Look for a move that gives nothing away.");
    }
    return {};
}

QString CoachWords::trap(Trap::Shape shape) {
    switch (shape) {
    case Trap::Shape::TwoWays: return tr("That makes two ways to win, and only one can be blocked.");
    case Trap::Shape::Stacked:
        return tr("That makes two winning cells, one on top of the other: blocking the lower one opens the upper.");
    case Trap::Shape::NoGoodReply: return tr("After that, every reply loses.");
    }
    return {};
}

} // namespace parlor

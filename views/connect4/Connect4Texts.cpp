#include "views/connect4/Connect4Texts.h"

#include "models/connect4/tables/BoardModel.h"
#include "views/connect4/ladder/LadderTexts.h"

#include <QKeySequence>

namespace parlor {

namespace {

bool isAddressedAsYou(const Player& player) {
    return player.name() == PlayerName::anonymous();
}

} // namespace

QString Connect4Texts::heading() const {
    if (m_game.isAtMoveLimit())
        return tr("The game is too long to go on");
    if (!m_game.state().isOver())
        return turnHeading();
    const std::optional<Side> winner = m_game.state().winner();
    if (!winner)
        return tr("The game is tied");
    const Player& player = m_game.player(*winner);
    return isAddressedAsYou(player) ? tr("You win") : tr("%1 wins").arg(player.name().shown());
}

QString Connect4Texts::keyHints() const {
    using Kind = BoardMove::Kind;
    const BoardMoves moves = m_game.rules().legalMoves(m_game.state());
    if (moves.empty() && m_game.nextOnLadder())
        return tr("Enter plays the next rung, M reviews the game");
    if (moves.empty())
        return tr("Enter plays again, M reviews the game");
    if (m_game.isAtMoveLimit())
        return tr("Take a move back, or start a new game");
    if (m_game.isLookingBack())
        return m_game.awaitsHuman() ? tr("A move plays on from here, End returns")
                                    : tr("O plays on from here, End returns");
    if (m_game.humanCount() == 0)
        return m_game.awaitsComputer() ? tr("Space pauses, S makes one move") : tr("Space resumes, S makes one move");
    if (!m_game.awaitsHuman())
        return tr("← → choose a column");
    if (moves.offers(Kind::Pass))
        return tr("No disc to pop: Space passes");
    if (moves.offers(Kind::ClaimDraw))
        return tr("← → choose, Space pops, = claims a draw");
    if (!moves.offers(Kind::Drop))
        return tr("← → choose a column, Space pops");
    if (moves.offers(Kind::Pop))
        return tr("← → choose, Space drops, ↓ pops");
    return moves.offers(Kind::TurnLeft) ? tr("← → choose, Space drops, L and R turn")
                                        : tr("← → choose a column, Space drops");
}

QString Connect4Texts::lastMove() const {
    const int ply = m_game.ply() - 1;
    if (ply < 0)
        return {};
    const Player& mover = m_game.player(m_game.line().stateAt(ply).mover);
    return tr("%1: %2").arg(mover.name().shown(), BoardModel::describe(m_game.line().moves()[ply]));
}

BoardBanner Connect4Texts::resultBanner() const {
    if (!m_game.state().isOver())
        return {};
    const std::optional<Side> winner = m_game.state().winner();
    if (!winner) {
        const bool wasRepeated = m_game.line().wouldDrawByRepetition(m_game.state().key()) &&
                                 m_game.line().moves().back().kind != BoardMove::Kind::ClaimDraw;
        return {{{tr("The game is tied"), {}},
                 {wasRepeated ? tr("The same position came up three times.") : tr("The board is full."), {}}}};
    }
    const Player& player = m_game.player(*winner);
    QString title = isAddressedAsYou(player) ? tr("Congratulations, you win!")
                                             : tr("Congratulations, %1 wins!").arg(player.name().shown());
    if (m_game.wasLostToComputer())
        title = tr("Good try! Congratulations to %1.").arg(player.name().shown());
    return {{{title, player.colour()}, {recordOf(player), {}}}};
}

BoardBanner Connect4Texts::tallyBanner() const {
    const QLocale numbers;
    const Connect4Tally& tally = m_game.tally();
    BoardBanner banner{{{tr("Games won"), {}}}, true};
    for (const DiscColour colour : {DiscColour::Red, DiscColour::Yellow}) {
        const QString wins = numbers.toString(tally.wins[indexOf(colour)]);
        banner.lines.append({tr("%1: %2").arg(m_game.player(colour).name().shown(), wins), colour});
    }
    banner.lines.append(
        {tr("Played: %1 · tied: %2").arg(numbers.toString(tally.games()), numbers.toString(tally.ties)), {}});
    return banner;
}

QString Connect4Texts::help() const {
    const auto section = [](const BoardRules& rules) {
        return QString("## %1\n\n%2\n\n").arg(rules.title(), rules.details());
    };
    const auto keys = [](QKeyCombination combination) {
        return QKeySequence(combination).toString(QKeySequence::NativeText);
    };
    QString text = section(m_game.rules());
    text += tr("## Keys\n\n"
               "- **← →** choose a column, and **Space** or **Enter** plays there. A click, or the column's digit or "
               "letter, does both.\n"
               "- **↓** pops the chosen column. So does a click on your bottom disc, or **P** and the column.\n"
               "- **L** and **R** turn the board, **=** claims a draw, **-** passes, and **%1** fills the board in Pop "
               "10.\n"
               "- **%2** gives a hint, and **%3** switches the analysis.\n"
               "- **Page Up**, **Page Down**, **Home** and **End** step through the moves. Make a move at any of them, "
               "or press **O**, to play on from there.\n"
               "- **M** shows the next mistake, and **T** lets you try that move again.\n"
               "- While two computers play, **Space** pauses and **S** makes one move.\n"
               "- **Shift** with **↑ ↓** reads a column to a screen reader.\n\n")
                .arg(keys(Qt::CTRL | Qt::Key_B), keys(Qt::CTRL | Qt::Key_I), keys(Qt::CTRL | Qt::Key_E));
    text += LadderTexts::help();
    text += tr("## The review\n\n"
               "After a game, **M** goes through your mistakes and says why each was one. A cross marks the mistake, "
               "a dotted ring a better move, and a small disc a cell that would finish a line. **W** plays out the "
               "forced win. **T** lets you try another move and says whether it is right; the game stays as it was. "
               "**Esc** closes the review. Mistakes from the classic game come back on the Puzzles page.\n\n"
               "A hint comes in three steps: what to look for, where, and the move. **%1** marks both sides' "
               "threats.\n\n")
                .arg(keys(Qt::CTRL | Qt::Key_T));
    text +=
        tr("## Analysis\n\n"
           "\"Win in 5\" counts the winner's moves with best play on both sides. A verdict marked ≈ is an estimate. "
           "Where the top level cannot be sure of every move, it is called Expert instead of Perfect. In the move "
           "list, ? marks a mistake and ?? a grave one.\n\n"
           "A player who uses undo, a hint, the threats or analysis is marked as helped in Records. The Edit menu "
           "copies and pastes a game as its moves, such as 4453.\n\n");
    text += tr("Pop Out has an exact search too, which looks 21 moves ahead, counting both players'. On 7x6 "
               "the first player can always win, and Expert does.\n\n");
    text += tr("## Games from elsewhere\n\n"
               "**Paste game** also reads 4 4 5 3, a list in brackets, letters (ddec), cells (d1 d2 e1 c1), numbered "
               "moves and a solver site's link.\n\n"
               "**Set up a position**, in the Edit menu, lets you click discs in, in any order. Parlor finds drops "
               "that lead there, or says why there are none. The review leaves those moves out.\n\n");
    for (const BoardRules* rules : allVariants())
        text += rules != &m_game.rules() ? section(*rules) : QString();
    return text;
}

QString Connect4Texts::turnHeading() const {
    const Player& mover = m_game.mover();
    const QString name = mover.name().shown();
    if (m_game.awaitsComputer())
        return tr("%1 is thinking…").arg(name);
    if (m_game.state().hasDiscInHand() && mover.isHuman())
        return isAddressedAsYou(mover) ? tr("Drop the disc back in") : tr("%1, drop the disc back in").arg(name);
    return isAddressedAsYou(mover) ? tr("Your turn") : tr("%1's turn").arg(name);
}

QString Connect4Texts::recordOf(const Player& player) {
    const QLocale numbers;
    const Standing& record = player.record();
    return tr("Record: %1 won · %2 lost · %3 tied")
        .arg(numbers.toString(record.wins), numbers.toString(record.losses), numbers.toString(record.ties));
}

} // namespace parlor

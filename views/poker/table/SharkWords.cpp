#include "views/poker/table/SharkWords.h"

#include <QLocale>

namespace parlor {

QString SharkWords::notes(const RivalTallies& tallies) {
    using Leaning = RivalTallies::Tally::Leaning;
    QStringList lines;
    const auto tell = [&lines](const RivalTallies::Tally& tally, const QString& count, const QString& ifSeldom,
                               const QString& ifOften) {
        const Leaning leaning = tally.leaning();
        if (leaning == Leaning::Unknown)
            return;
        QString line = "- " + count.arg(QLocale().toString(tally.times), QLocale().toString(tally.chances));
        if (leaning != Leaning::Usual)
            line += " **" + (leaning == Leaning::Seldom ? ifSeldom : ifOften) + "**";
        lines.append(line);
    };
    tell(tallies.foldsEarly, tr("Before the draw you folded %1 of the %2 hands that cost something to play."),
         tr("You play almost anything, so your hand is often weak."), tr("When you stay in, I expect a good hand."));
    tell(tallies.raisesEarly, tr("Before the draw you raised in %1 of %2 hands."),
         tr("You seldom raise, so I believe you when you do."), tr("You raise so often that it tells me little."));
    tell(tallies.foldsLate, tr("After the draw you folded to a bet in %1 of %2 hands."),
         tr("You nearly always call, so it does not pay to bluff you."), tr("You give up easily, so bluffs pay."));
    tell(tallies.bluffs, tr("Of %2 hands that you bet after the draw and then showed, %1 had no pair."),
         tr("You hardly bluff, so I can fold when you bet."), tr("You bluff a lot, so it pays to call you."));
    const QString verdict =
        lines.isEmpty() ? tr("That is too few to tell. Ask me again in a while.") : lines.join('\n');
    return "## " + tr("What the Shark has noticed") + "\n\n" +
           tr("I have watched you for %Ln hand(s).", nullptr, tallies.hands) + "\n\n" + verdict;
}

} // namespace parlor

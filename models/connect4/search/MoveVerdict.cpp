#include "models/connect4/search/MoveVerdict.h"

#include <QLocale>

namespace parlor {

namespace {

QString signedNumber(int number) {
    const QLocale locale;
    return (number > 0 ? locale.positiveSign() : QString()) + locale.toString(number);
}

} // namespace

double MoveVerdict::advantage() const {
    constexpr double clearLead = 60;
    constexpr double longWin = 21;
    if (outlook == Outlook::Open)
        return 0.5 * score / (std::abs(score) + clearLead);
    return static_cast<int>(outlook) * (1 - 0.5 * std::min((winnersMoves - 1) / longWin, 1.0));
}

QString MoveVerdict::label() const {
    QString text = isExact ? tr("Draw") : signedNumber(score);
    if (outlook != Outlook::Open)
        text =
            outlook == Outlook::Win ? tr("Win in %n", nullptr, winnersMoves) : tr("Loss in %n", nullptr, winnersMoves);
    return isExact ? text : "≈ " + text;
}

QString MoveVerdict::shortLabel() const {
    QString text = isExact ? QStringLiteral("=") : signedNumber(score);
    if (outlook != Outlook::Open) {
        const QString form = outlook == Outlook::Win ? tr("W%1", "short for: Win in") : tr("L%1", "short for: Loss in");
        text = form.arg(QLocale().toString(winnersMoves));
    }
    return isExact ? text : "≈" + text;
}

QString MoveVerdict::explanation() const {
    if (isExact && outlook != Outlook::Open && score == 0)
        return tr("%1 with best play on both sides. This is exact.").arg(label());
    if (isExact)
        return tr("%1 with best play on both sides. Score: %2.").arg(label(), signedNumber(score));
    if (outlook == Outlook::Open)
        return tr("An estimate: %1 points for the player to move, where 60 is a clear lead.").arg(signedNumber(score));
    return tr("An estimate: %1, as far as a short search can see.").arg(label());
}

int MoveReview::severity() const {
    constexpr double noticeableLoss = 0.3;
    const int outlooksLost = static_cast<int>(best.outlook) - static_cast<int>(played.outlook);
    if (outlooksLost > 0)
        return outlooksLost;
    const bool isOpen = played.outlook == MoveVerdict::Outlook::Open;
    return isOpen && best.advantage() - played.advantage() > noticeableLoss ? 1 : 0;
}

} // namespace parlor

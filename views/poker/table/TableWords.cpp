#include "views/poker/table/TableWords.h"

#include "models/poker/CardText.h"
#include "models/poker/PokerNames.h"
#include "models/poker/table/opponents/StartingHand.h"

namespace parlor {

namespace {

/// "K♥ 10♣", held together on one line.
QString symbolsOf(std::span<const Card> cards) {
    return CardText::write(cards, Card::Form::Symbols).replace('T', "10").replace(' ', QChar::Nbsp);
}

QString symbolsOfHand(const FiveCards& cards) {
    return symbolsOf(StartingHand(cards).sorted());
}

} // namespace

QString TableWords::level(DrawOpponent::Level level) {
    switch (level) {
    case DrawOpponent::Shark: return animalName(Animal::Shark);
    case DrawOpponent::Expert: return tr("Expert");
    case DrawOpponent::Medium: return tr("Medium");
    default: return tr("Easy");
    }
}

QString TableWords::rivals(int count, DrawOpponent::Level level) {
    return tr("%1 × %2").arg(QString::number(count), TableWords::level(level));
}

QString TableWords::nameIn(int chair) {
    return chair == HandRecord::personSeat ? tr("You") : animalName(animalIn(chair));
}

QString TableWords::place(int place) {
    static constexpr std::array<const char*, TableState::maxSeats> places{
        QT_TR_NOOP("1st place"), QT_TR_NOOP("2nd place"), QT_TR_NOOP("3rd place"),
        QT_TR_NOOP("4th place"), QT_TR_NOOP("5th place"), QT_TR_NOOP("6th place")};
    return tr(places.at(place - 1));
}

QString TableWords::standing(const TableSeat& seat) {
    const QString stack = seat.isAllIn() && !seat.shown ? tr("All in") : chips(seat.stack);
    if (seat.won > 0)
        return tr("%1 · won %2").arg(stack, chips(seat.won));
    if (seat.folded)
        return tr("%1 · folded").arg(stack);
    if (seat.mucked)
        return tr("%1 · beaten").arg(stack);
    if (seat.drawn == 0)
        return tr("%1 · stood pat").arg(stack);
    return seat.drawn < 0 ? stack : tr("%1 · drew %n", nullptr, seat.drawn).arg(stack);
}

QString TableWords::heading(const SeatView& view) {
    const TableState& table = view.table;
    if (table.phase == TableState::Over) {
        if (view.own().stack == 0)
            return tr("You are out of chips");
        if (view.own().won > 0)
            return tr("You win %1").arg(chips(view.own().won));
        const SeatList& winners = table.pots.first().winners;
        if (winners.size() > 1)
            return tr("The pot is split");
        return tr("%1 wins %2").arg(name(table, winners.first()), chips(table.seats[winners.first()].won));
    }
    if (!view.isOnTurn())
        return (table.phase == TableState::Drawing ? tr("%1 is drawing") : tr("%1 is thinking"))
            .arg(name(table, table.toAct));
    if (table.phase == TableState::Drawing)
        return tr("Choose your discards");
    if (table.allows(TableMove::Fold))
        return table.allows(TableMove::Raise) ? tr("Fold, call or raise") : tr("Fold or call");
    return table.level > 0 ? tr("Check or raise") : tr("Check or bet");
}

QString TableWords::heading(const TournamentResult& result) {
    return result.place() == 1 ? tr("You win the tournament!") : tr("You finish in %1").arg(place(result.place()));
}

QString TableWords::stakes(const HandRecord& record) {
    const QString limit = tr("limit %1/%2").arg(chips(record.terms.smallBet), chips(2 * record.terms.smallBet));
    if (!record.tournament)
        return tr("%1 · %2 · hand %3").arg(level(record.level), limit, QLocale().toString(record.number));
    const int left = tournament::handsLeftAtLevel(record.number);
    return left == 0 ? limit : tr("%1 · blinds rise in %n hand(s)", nullptr, left).arg(limit);
}

QString TableWords::verdict(const SeatView& view) {
    return view.table.playersIn() == 1 ? tr("Everyone else folded.") : reason(view, view.table.pots.first());
}

QStringList TableWords::log(const SeatView& view, const HandRecord& record) {
    const TableState& table = view.table;
    QStringList lines;
    if (record.tournament && record.number == 1)
        lines.append(tr("The tournament begins. The last player with chips wins."));
    else if (record.tournament && tournament::handsLeftAtLevel(record.number) == tournament::handsPerLevel)
        lines.append(tr("The blinds rise to %1 and %2").arg(chips(table.smallBet / 2), chips(table.smallBet)));
    for (qsizetype place = 0; place < table.events.size(); ++place) {
        const TableEvent& event = table.events[place];
        lines.append(event.allIn ? tr("%1, all in").arg(sentence(view, event)) : sentence(view, event));
        if (event.kind == TableEvent::BigBlind)
            lines.append(tr("You are dealt %1").arg(symbolsOfHand(view.dealt)));
        const bool endsPot = event.kind == TableEvent::Win && event.seat == table.pots[event.pot].winners.last();
        if (endsPot && table.pots[event.pot].contenders.size() > 1)
            lines.append(reason(view, table.pots[event.pot]));
    }
    for (int seat = 0; record.tournament && table.phase == TableState::Over && seat < table.seatCount(); ++seat) {
        if (table.seats[seat].stack == 0)
            lines.append(seat == view.seat ? tr("You are out") : tr("%1 is out").arg(name(table, seat)));
    }
    return lines;
}

QString TableWords::move(const TableState& table, const TableMove& move) {
    const TableSeat& seat = table.seats[table.toAct];
    const int owed = table.owed(table.toAct);
    switch (move.kind) {
    case TableMove::Fold: return tr("Fold");
    case TableMove::Call:
        return owed == 0 ? tr("Check") : (owed == seat.stack ? tr("Call %1, all in") : tr("Call %1")).arg(chips(owed));
    case TableMove::Raise:
        if (table.raiseLevel() == seat.bet + seat.stack)
            return tr("All in to %1").arg(chips(table.raiseLevel()));
        return (table.level == 0 ? tr("Bet %1") : tr("Raise to %1")).arg(chips(table.raiseLevel()));
    case TableMove::Draw: break;
    }
    return move.discards.size() == 0 ? tr("Stand pat") : tr("Draw %n", nullptr, move.discards.size());
}

QString TableWords::advice(const SeatView& view, const TableMove& move) {
    CardList discards;
    for (const StartingHand hand(view.cards); const Card card : hand.sorted()) {
        if (move.discards.contains(card))
            discards.append(card);
    }
    if (discards.isEmpty())
        return TableWords::move(view.table, move);
    return tr("Discard %1").arg(symbolsOf(std::span(discards.constData(), discards.size())));
}

QString TableWords::sentence(const SeatView& view, const TableEvent& event) {
    const QString amount = chips(event.amount);
    const bool isOwn = event.seat == view.seat;
    const auto plain = [&](const QString& own, const QString& other) {
        return isOwn ? own : other.arg(name(view.table, event.seat));
    };
    const auto with = [&](const QString& what, const QString& own, const QString& other) {
        return isOwn ? own.arg(what) : other.arg(name(view.table, event.seat), what);
    };
    switch (event.kind) {
    case TableEvent::SmallBlind:
    case TableEvent::BigBlind: return with(amount, tr("You post a blind of %1"), tr("%1 posts a blind of %2"));
    case TableEvent::Fold: return plain(tr("You fold"), tr("%1 folds"));
    case TableEvent::Check: return plain(tr("You check"), tr("%1 checks"));
    case TableEvent::Call: return with(amount, tr("You call %1"), tr("%1 calls %2"));
    case TableEvent::Bet: return with(amount, tr("You bet %1"), tr("%1 bets %2"));
    case TableEvent::Raise: return with(amount, tr("You raise to %1"), tr("%1 raises to %2"));
    case TableEvent::Draw:
        if (event.amount == 0)
            return plain(tr("You stand pat"), tr("%1 stands pat"));
        return isOwn ? tr("You draw %n: %1", nullptr, event.amount).arg(symbolsOfHand(view.cards))
                     : tr("%1 draws %n", nullptr, event.amount).arg(name(view.table, event.seat));
    case TableEvent::Reshuffle: return tr("The deck runs out, and the discards are shuffled");
    case TableEvent::Refund: return with(amount, tr("You take back %1"), tr("%1 takes back %2"));
    case TableEvent::Show: {
        const TableSeat& seat = view.table.seats[event.seat];
        return with(symbolsOfHand(*seat.shown), tr("You show %1"), tr("%1 shows %2")) + '\n' +
               PokerNames::of(seat.value());
    }
    case TableEvent::Muck: return plain(tr("You are beaten, and do not show"), tr("%1 is beaten, and does not show"));
    case TableEvent::Win: break;
    }
    return winSentence(view.table, event);
}

QString TableWords::winSentence(const TableState& table, const TableEvent& event) {
    const QString amount = chips(event.amount);
    const QString pot = QString::number(event.pot);
    const bool isOwn = event.seat == HandRecord::personSeat;
    if (table.pots.size() == 1)
        return isOwn ? tr("You win %1").arg(amount) : tr("%1 wins %2").arg(name(table, event.seat), amount);
    if (event.pot == 0)
        return isOwn ? tr("You win %1 from the main pot").arg(amount)
                     : tr("%1 wins %2 from the main pot").arg(name(table, event.seat), amount);
    return isOwn ? tr("You win %1 from side pot %2").arg(amount, pot)
                 : tr("%1 wins %2 from side pot %3").arg(name(table, event.seat), amount, pot);
}

QString TableWords::reason(const SeatView& view, const TablePot& pot) {
    const TableState& table = view.table;
    if (pot.winners.size() > 1)
        return tr("Equal hands split the pot.");
    HandValue runnerUp;
    for (const int seat : pot.contenders) {
        if (seat != pot.winners.first() && (table.seats[seat].shown || seat == view.seat))
            runnerUp = std::max(runnerUp, seat == view.seat ? view.value() : table.seats[seat].value());
    }
    if (runnerUp == HandValue())
        return tr("Nobody could beat the hand that was shown.");
    return reason(table.seats[pot.winners.first()].value(), runnerUp);
}

QString TableWords::reason(HandValue winner, HandValue loser) {
    static constexpr std::array winning{"",
                                        QT_TR_NOOP("A pair beats %1."),
                                        QT_TR_NOOP("Two pair beats %1."),
                                        QT_TR_NOOP("Three of a kind beats %1."),
                                        QT_TR_NOOP("A straight beats %1."),
                                        QT_TR_NOOP("A flush beats %1."),
                                        QT_TR_NOOP("A full house beats %1."),
                                        QT_TR_NOOP("Four of a kind beats %1."),
                                        QT_TR_NOOP("A straight flush beats %1."),
                                        QT_TR_NOOP("A royal flush beats %1.")};
    static constexpr std::array beaten{
        QT_TR_NOOP("a high card"),     QT_TR_NOOP("a pair"),         QT_TR_NOOP("two pair"),
        QT_TR_NOOP("three of a kind"), QT_TR_NOOP("a straight"),     QT_TR_NOOP("a flush"),
        QT_TR_NOOP("a full house"),    QT_TR_NOOP("four of a kind"), QT_TR_NOOP("a straight flush")};
    if (winner.category() != loser.category())
        return tr(winning.at(static_cast<std::size_t>(winner.category())))
            .arg(tr(beaten.at(static_cast<std::size_t>(loser.category()))));

    int place = 0;
    while (winner.rankAt(place) == loser.rankAt(place))
        ++place;
    const Card::Rank high = winner.rankAt(place);
    const Card::Rank low = loser.rankAt(place);
    if (place < PokerHand::fullSize - 1 && winner.rankAt(place + 1) == high)
        return (place == 0 ? tr("The higher rank wins: %1 beat %2.") : tr("The second pair decides: %1 beat %2."))
            .arg(PokerNames::ofSeveral(high), PokerNames::ofSeveral(low));
    const bool hasKickers = winner.rankAt(0) == winner.rankAt(1);
    return (hasKickers   ? tr("The kicker decides: %1 beats %2.")
            : place == 0 ? tr("The highest card decides: %1 beats %2.")
                         : tr("The next highest card decides: %1 beats %2."))
        .arg(PokerNames::of(high), PokerNames::of(low));
}

} // namespace parlor

#include "models/poker/table/PastHands.h"

#include "models/poker/CardText.h"

namespace parlor::pastHands {

namespace {

QString writtenName(const HandRecord& record, int seat) {
    // A hand from before there was mucking, or animals, is written as it always was.
    if (seat != HandRecord::personSeat && record.terms.mucking == Mucking::Nobody)
        return QStringLiteral("Computer %1").arg(seat);
    constexpr std::array<const char*, TableState::maxSeats> byChair{"You", "Fox", "Owl", "Bear", "Cat", "Rabbit"};
    return byChair.at(record.chairs().at(seat));
}

QString writtenDeed(const SeatView& view, const TableEvent& event) {
    const QString amount = QString::number(event.amount);
    const TableSeat& seat = view.table.seats[event.seat];
    switch (event.kind) {
    case TableEvent::SmallBlind: return "small blind " + amount;
    case TableEvent::BigBlind: return "big blind " + amount;
    case TableEvent::Fold: return "fold";
    case TableEvent::Check: return "check";
    case TableEvent::Call: return "call " + amount;
    case TableEvent::Bet: return "bet " + amount;
    case TableEvent::Raise: return "raise to " + amount;
    case TableEvent::Draw:
        if (event.amount == 0)
            return "stand pat";
        return "draw " + amount + (event.seat == view.seat ? ", making " + CardText::write(view.cards) : QString());
    case TableEvent::Reshuffle: return "the deck runs out, and the discards are shuffled";
    case TableEvent::Refund: return "take back " + amount;
    case TableEvent::Show:
        return QStringLiteral("show %1 (%2)").arg(CardText::write(*seat.shown), categoryKey(seat.value().category()));
    case TableEvent::Muck: return "muck";
    case TableEvent::Win: break;
    }
    return "win " + amount + (event.pot > 0 ? QStringLiteral(" from side pot %1").arg(event.pot) : QString());
}

QStringList writtenHand(const PastHand& hand) {
    const SeatView view = hand.view();
    QStringList lines{QStringLiteral("Hand %1, %2, five-card draw, limit %3/%4, against %5")
                          .arg(QString::number(hand.ordinal), hand.finished.toUTC().toString(Qt::ISODate),
                               QString::number(view.table.smallBet), QString::number(2 * view.table.smallBet),
                               DrawOpponent::levelKeys().at(hand.record.level))};
    for (int seat = 0; seat < view.table.seatCount(); ++seat) {
        lines.append(writtenName(hand.record, seat) + QStringLiteral(": %1 chips").arg(hand.record.stacks.at(seat)) +
                     (seat == view.table.button ? ", button" : ""));
    }
    lines.append("You: dealt " + CardText::write(view.dealt));
    for (const TableEvent& event : view.table.events)
        lines.append(writtenName(hand.record, event.seat) + ": " + writtenDeed(view, event) +
                     (event.allIn ? ", all in" : ""));
    lines.append(QString::asprintf("Result: %+d", hand.won));
    return lines;
}

} // namespace

GameRecord toGameRecord(const PlayerName& person, const HandRecord& record, int chipsWon) {
    const Outcome outcome = chipsWon > 0 ? Outcome::Win : chipsWon < 0 ? Outcome::Loss : Outcome::Tie;
    return {record.tournament ? tournamentKind : recordKind,
            record.variant(),
            {{person, outcome, static_cast<double>(chipsWon)}},
            record.toText(),
            record.coached};
}

QList<PastHand> of(const PlayerName& person, const QList<GameRecord>& games, const QList<Standing>& standings) {
    int ordinal = 0;
    double wonSoFar = 0;
    for (const Standing& standing : standings) {
        if (standing.player.isSameAs(person)) {
            ordinal += standing.games;
            wonSoFar += standing.totalScore;
        }
    }
    QList<PastHand> hands;
    for (const GameRecord& game : games) {
        const PlayerResult result = game.results.value(HandRecord::personSeat);
        if (!result.player.isSameAs(person))
            continue;
        if (const std::optional<HandRecord> record = HandRecord::fromText(game.detail))
            hands.append({game.finished, *record, ordinal, static_cast<int>(result.score), wonSoFar});
        --ordinal;
        wonSoFar -= result.score;
    }
    return hands;
}

QList<HandRecord> amongSharks(const PlayerName& person, Records& records) {
    constexpr int searched = 1000;
    constexpr int recalled = 500;
    QList<GameRecord> games = records.games(recordKind, searched) + records.games(tournamentKind, searched);
    std::ranges::stable_sort(games, std::greater(), &GameRecord::finished);
    const QString level = DrawOpponent::levelKeys().at(DrawOpponent::Shark);
    QList<HandRecord> hands;
    for (const GameRecord& game : std::as_const(games)) {
        if (hands.size() == recalled || !game.variant.startsWith(level) ||
            !game.results.value(HandRecord::personSeat).player.isSameAs(person))
            continue;
        if (const std::optional<HandRecord> record = HandRecord::fromText(game.detail))
            hands.prepend(*record);
    }
    return hands;
}

QString transcript(const QList<PastHand>& hands) {
    QStringList texts;
    for (const PastHand& hand : hands)
        texts.prepend(writtenHand(hand).join('\n') + '\n');
    return texts.join('\n');
}

} // namespace parlor::pastHands

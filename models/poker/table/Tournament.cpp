#include "models/poker/table/Tournament.h"

#include "models/records/StoredState.h"

namespace parlor::tournament {

namespace {

/// The last is more than all the chips in play, so that every tournament ends.
constexpr std::array bigBlinds{10, 20, 40, 60, 100, 160, 240, 400, 600, 1000, 2000, 6000};
constexpr int lastLevel = static_cast<int>(bigBlinds.size()) - 1;

int levelOf(int hand) {
    return std::min((hand - 1) / handsPerLevel, lastLevel);
}

TableState playedByComputers(const HandRecord& record, const DrawOpponent& opponent, Random& random) {
    TableHand hand = *record.replay();
    while (!hand.isOver())
        hand.play(opponent.choose(hand.viewOf(hand.state().toAct), random));
    return hand.state();
}

} // namespace

int bigBlindOf(int hand) {
    return bigBlinds.at(levelOf(hand));
}

int handsLeftAtLevel(int hand) {
    return levelOf(hand) == lastLevel ? 0 : handsPerLevel - (hand - 1) % handsPerLevel;
}

HandRecord nextHand(const HandRecord& last, const TableState& table, std::uint64_t seed) {
    HandRecord next{.number = last.number + 1,
                    .level = last.level,
                    .seed = seed,
                    .terms = {bigBlindOf(last.number + 1), last.terms.mucking},
                    .tournament = last.tournament};
    next.tournament->coached |= last.coached;
    QList<int> broke;
    for (int seat = 0; seat < table.seatCount(); ++seat) {
        if (table.seats[seat].stack == 0)
            broke.append(seat);
        else
            next.stacks.append(table.seats[seat].stack);
        if (seat == table.button)
            next.button = static_cast<int>(next.stacks.size());
    }
    next.button %= static_cast<int>(next.stacks.size());
    std::ranges::stable_sort(broke, {}, [&last](int seat) { return last.stacks.at(seat); });
    for (const int seat : std::as_const(broke))
        next.tournament->out.append(table.seats[seat].chair);
    return next;
}

bool isDecidedBy(const TableState& table) {
    return table.phase == TableState::Over &&
           (table.seats[HandRecord::personSeat].stack == 0 ||
            std::ranges::count(table.seats, 0, &TableSeat::stack) == table.seatCount() - 1);
}

TournamentResult resultAfter(const HandRecord& last) {
    Random random(scramble(last.seed));
    HandRecord record = nextHand(last, last.replay()->state(), random.next());
    const bool coached = record.tournament->coached;
    if (record.stacks.size() > 1 && record.chairs().first() == HandRecord::personSeat) {
        record.stacks.removeFirst();
        record.tournament->out.append(HandRecord::personSeat);
        record.button = std::max(0, record.button - 1);
    }
    const auto opponent = DrawOpponent::create(last.level);
    while (record.stacks.size() > 1) {
        const TableState table = playedByComputers(record, *opponent, random);
        record = nextHand(record, table, random.next());
    }
    QList<int> order = record.tournament->out + record.chairs();
    std::ranges::reverse(order);
    return {last.level, order, last.number, coached};
}

GameRecord toGameRecord(const PlayerName& person, const HandRecord& last, const TournamentResult& result) {
    const QVariantMap detail{{"order", QVariantList(result.order.begin(), result.order.end())},
                             {"hands", result.hands}};
    const int place = result.place();
    return {.kind = recordKind,
            .variant = last.variant(),
            .results = {{person, place == 1 ? Outcome::Win : Outcome::Loss, static_cast<double>(place)}},
            .detail = StoredJson::toJson(detail),
            .helped = result.coached,
            .ticket = QStringLiteral("tournament %1 %2").arg(QString::number(last.seed), person.name)};
}

QList<PastTournament> of(const PlayerName& person, const QList<GameRecord>& games) {
    QList<PastTournament> past;
    for (const GameRecord& game : games) {
        const Result<QVariantMap> detail = StoredJson::fromJson(game.detail);
        const qsizetype level = DrawOpponent::levelKeys().indexOf(game.variant.section(' ', 0, 0));
        if (!detail || level < 0 || !game.results.value(0).player.isSameAs(person))
            continue;
        TournamentResult result{
            static_cast<DrawOpponent::Level>(level), {}, detail->value("hands").toInt(), game.helped};
        for (const QVariant& chair : detail->value("order").toList())
            result.order.append(std::clamp(chair.toInt(), 0, TableState::maxSeats - 1));
        if (result.place() > 0)
            past.append({game.finished, result});
    }
    return past;
}

} // namespace parlor::tournament

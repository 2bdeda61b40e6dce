#include "models/poker/table/HandRecord.h"

#include "models/poker/CardText.h"
#include "models/records/StoredState.h"

#include <QJsonArray>
#include <QJsonObject>

namespace parlor {

namespace {

/// In the order of TableMove::Kind.
QStringList moveKeys() {
    return {"fold", "call", "raise", "draw"};
}

/// In the order of Mucking.
QStringList muckingKeys() {
    return {"", "computers", "everyone"};
}

QJsonArray arrayOfNumbers(const QList<int>& numbers) {
    QJsonArray array;
    for (const int number : numbers)
        array.append(number);
    return array;
}

QList<int> numbersOfArray(const QJsonValue& array) {
    QList<int> numbers;
    for (const auto& number : array.toArray())
        numbers.append(number.toInt());
    return numbers;
}

QString textOfMove(const TableMove& move) {
    QString text = moveKeys().at(move.kind);
    for (int index = Card::count - 1; index >= 0; --index) {
        if (move.discards.contains(Card::fromIndex(index)))
            text += ' ' + Card::fromIndex(index).toString();
    }
    return text;
}

std::optional<TableMove> moveOfText(const QString& text) {
    const qsizetype kind = moveKeys().indexOf(text.section(' ', 0, 0));
    const Result<CardList> discards = CardText::read(text.section(' ', 1));
    if (kind < 0 || !discards)
        return std::nullopt;
    return TableMove{static_cast<TableMove::Kind>(kind), CardSet(std::span(discards->data(), discards->size()))};
}

bool describesATable(const HandRecord& record) {
    const qsizetype seats = record.stacks.size();
    const auto isStack = [](int chips) { return chips > 0 && chips <= HandRecord::maxStack; };
    const QList<int> chairs = record.chairs();
    const int bet = record.terms.smallBet;
    return seats >= TableState::minSeats && record.entrants() <= TableState::maxSeats && chairs.size() == seats &&
           chairs.first() == HandRecord::personSeat && bet >= TableState::usualBet && isStack(bet) &&
           record.button >= 0 && record.button < seats && record.number > 0 &&
           record.number < std::numeric_limits<int>::max() && std::ranges::all_of(record.stacks, isStack);
}

} // namespace

QList<int> HandRecord::chairs() const {
    QList<int> taken;
    for (int chair = 0; chair < entrants(); ++chair) {
        if (!tournament || !tournament->out.contains(chair))
            taken.append(chair);
    }
    return taken;
}

QString HandRecord::variant() const {
    return DrawOpponent::levelKeys().at(level) + ' ' + QString::number(entrants());
}

QVariantMap HandRecord::toMap() const {
    QJsonArray moveList;
    for (const TableMove& move : moves)
        moveList.append(textOfMove(move));
    QJsonObject fields{{"number", number},
                       {"level", DrawOpponent::levelKeys().at(level)},
                       {"stacks", arrayOfNumbers(stacks)},
                       {"button", button},
                       {"seed", QString::number(seed)},
                       {"moves", moveList},
                       {"coached", coached}};
    if (explained)
        fields["explained"] = true;
    if (terms.smallBet != TableState::usualBet)
        fields["bigBlind"] = terms.smallBet;
    if (terms.mucking != Mucking::Nobody)
        fields["mucking"] = muckingKeys().at(static_cast<int>(terms.mucking));
    if (tournament)
        fields["tournament"] = QJsonObject{{"out", arrayOfNumbers(tournament->out)}, {"coached", tournament->coached}};
    return fields.toVariantMap();
}

Result<HandRecord> HandRecord::fromMap(const QVariantMap& map) {
    const Failure noHand{QStringLiteral("not a hand")};
    const QJsonObject fields = QJsonObject::fromVariantMap(map);
    const qsizetype levelPlace = DrawOpponent::levelKeys().indexOf(fields["level"].toString());
    const qsizetype muckingPlace = muckingKeys().indexOf(fields["mucking"].toString());
    if (levelPlace < DrawOpponent::Easy || muckingPlace < 0)
        return noHand;
    HandRecord record{.number = fields["number"].toInt(),
                      .level = static_cast<DrawOpponent::Level>(levelPlace),
                      .stacks = numbersOfArray(fields["stacks"]),
                      .button = fields["button"].toInt(),
                      .seed = fields["seed"].toString().toULongLong(),
                      .coached = fields["coached"].toBool(),
                      .explained = fields["explained"].toBool(),
                      .terms = {fields["bigBlind"].toInt(TableState::usualBet), static_cast<Mucking>(muckingPlace)}};
    if (const QJsonValue soFar = fields["tournament"]; soFar.isObject())
        record.tournament = TournamentSoFar{numbersOfArray(soFar["out"]), soFar["coached"].toBool()};
    for (const auto& written : fields["moves"].toArray()) {
        const std::optional<TableMove> move = moveOfText(written.toString());
        if (!move)
            return noHand;
        record.moves.append(*move);
    }
    return describesATable(record) && record.replay() ? Result<HandRecord>(record) : noHand;
}

QString HandRecord::toText() const {
    return StoredJson::toJson(toMap());
}

std::optional<HandRecord> HandRecord::fromText(const QString& text) {
    const Result<QVariantMap> fields = StoredJson::fromJson(text);
    const Result<HandRecord> record = fields ? fromMap(*fields) : fields.failure();
    return record ? std::optional(*record) : std::nullopt;
}

std::optional<TableHand> HandRecord::replay() const {
    TableHand hand(std::span(stacks.constData(), stacks.size()), button, seed, terms);
    for (int seat = 0; const int chair : chairs())
        hand.setChair(seat++, chair);
    for (const TableMove& move : moves) {
        if (!hand.play(move))
            return std::nullopt;
    }
    return hand;
}

} // namespace parlor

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
    return seats >= TableState::minSeats && seats <= TableState::maxSeats && record.button >= 0 &&
           record.button < seats && record.number > 0 && record.number < std::numeric_limits<int>::max() &&
           std::ranges::all_of(record.stacks, isStack);
}

} // namespace

QVariantMap HandRecord::toMap() const {
    QJsonArray stackList;
    for (const int stack : stacks)
        stackList.append(stack);
    QJsonArray moveList;
    for (const TableMove& move : moves)
        moveList.append(textOfMove(move));
    const QJsonObject fields{{"number", number},
                             {"level", DrawOpponent::levelKeys().at(level)},
                             {"stacks", stackList},
                             {"button", button},
                             {"seed", QString::number(seed)},
                             {"moves", moveList},
                             {"coached", coached}};
    return fields.toVariantMap();
}

Result<HandRecord> HandRecord::fromMap(const QVariantMap& map) {
    const Failure noHand{QStringLiteral("not a hand")};
    const QJsonObject fields = QJsonObject::fromVariantMap(map);
    const qsizetype levelPlace = DrawOpponent::levelKeys().indexOf(fields["level"].toString());
    if (levelPlace < DrawOpponent::Easy)
        return noHand;
    HandRecord record{.number = fields["number"].toInt(),
                      .level = static_cast<DrawOpponent::Level>(levelPlace),
                      .button = fields["button"].toInt(),
                      .seed = fields["seed"].toString().toULongLong(),
                      .coached = fields["coached"].toBool()};
    for (const auto& stack : fields["stacks"].toArray())
        record.stacks.append(stack.toInt());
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
    TableHand hand(std::span(stacks.constData(), stacks.size()), button, seed);
    for (const TableMove& move : moves) {
        if (!hand.play(move))
            return std::nullopt;
    }
    return hand;
}

} // namespace parlor

#include "models/poker/equity/study/EquityEntries.h"

#include "models/poker/equity/RangeText.h"

namespace parlor {

namespace {

Failure failureIn(int field, const QString& message) {
    //: A field's name, and what is wrong in it.
    return {EquityEntries::tr("%1: %2").arg(EquityEntries::nameOf(field), message)};
}

} // namespace

QString EquityEntries::nameOf(int field) {
    //: Poker: the cards that all players share.
    const QString boardName = tr("Board", "poker");
    return isPlayer(field) ? tr("Player %1").arg(field + 1) : field == boardField ? boardName : tr("Dead cards");
}

EquityEntries EquityEntries::example() {
    EquityEntries entries;
    entries.players = QStringList{"AhKh", "QsQd"};
    entries.board = "2h 7h Qc";
    return entries;
}

QString EquityEntries::text(int field) const {
    return isPlayer(field) ? players.value(field) : field == boardField ? board : dead;
}

void EquityEntries::setText(int field, const QString& text) {
    (isPlayer(field) ? players[field] : field == boardField ? board : dead) = text;
}

CardList EquityEntries::cardsOf(int field) const {
    if (const HandRange range = isPlayer(field) ? rangeOf(field) : HandRange(); range.size() > 0) {
        const HoleCards hand = range.hands().front();
        return range.size() == 1 ? CardList{hand.high, hand.low} : CardList();
    }
    const Result<CardList> cards = CardText::read(text(field));
    return cards && (!isPlayer(field) || cards->size() == 1) ? *cards : CardList();
}

void EquityEntries::setCards(int field, const CardList& cards) {
    QStringList names;
    for (const Card card : cards)
        names.append(card.toString().front() + card.toString().sliced(1).toLower());
    setText(field, names.join(isPlayer(field) ? "" : " "));
}

HandRange EquityEntries::rangeOf(int player) const {
    const Result<HandRange> range = RangeText::read(text(player));
    return range ? *range : HandRange();
}

Result<QList<HandRange>> EquityEntries::ranges() const {
    QList<HandRange> all;
    for (int player = 0; player < playerCount(); ++player) {
        const Result<HandRange> range = RangeText::read(players[player]);
        if (!range)
            return failureIn(player, cardsOf(player).size() == 1 ? tr("One more card is needed.") : range.error());
        all.append(*range);
    }
    return all;
}

Result<Matchup> EquityEntries::matchup() const {
    const Result<QList<HandRange>> all = ranges();
    if (!all)
        return all.failure();
    for (const int field : {boardField, deadField}) {
        if (const Result<CardList> cards = CardText::read(text(field)); !cards)
            return failureIn(field, cards.error());
    }
    return Matchup::of(*all, cardsOf(boardField), cardsOf(deadField));
}

bool EquityEntries::awaitsCards() const {
    for (int player = 0; player < playerCount(); ++player) {
        if (rangeOf(player).size() == 0)
            return text(player).trimmed().isEmpty() || cardsOf(player).size() == 1;
    }
    return false;
}

QVariantMap EquityEntries::toMap() const {
    return {{"players", players}, {"board", board}, {"dead", dead}, {"pot", pot}, {"call", call}};
}

Result<EquityEntries> EquityEntries::fromMap(const QVariantMap& fields) {
    EquityEntries entries;
    entries.players = fields["players"].toStringList();
    entries.board = fields["board"].toString();
    entries.dead = fields["dead"].toString();
    entries.pot = std::clamp(fields["pot"].toInt(), 0, mostChips);
    entries.call = std::clamp(fields["call"].toInt(), 1, mostChips);
    if (entries.playerCount() < Matchup::minPlayers || entries.playerCount() > Matchup::maxPlayers)
        return Failure{Matchup::tr("There can be 2 to 6 players, not %1.").arg(entries.playerCount())};
    return entries;
}

} // namespace parlor

#include "tests/models/poker/table/TableScript.h"

namespace parlor::tableScript {

TableHand deal(const QList<int>& stacks, int button, const QStringList& hands, std::uint64_t seed, TableTerms terms) {
    Random random(seed);
    Deck rest;
    for (const QString& text : hands) {
        for (const PokerHand hand(text); const Card card : hand.cards())
            rest.remove(card);
    }
    rest.shuffle(random);
    Deck deck;
    deck.discard();
    for (int step = 1; step <= stacks.size(); ++step) {
        const qsizetype seat = (button + step) % stacks.size();
        (seat < hands.size() ? PokerHand(hands[seat]) : PokerHand::dealtFrom(rest)).discardTo(deck);
    }
    while (!rest.isEmpty())
        deck.add(rest.deal());
    return {std::span(stacks.constData(), stacks.size()), button, deck, random, terms};
}

bool play(TableHand& hand, const QString& moves) {
    for (const QChar letter : moves) {
        if (letter.isSpace())
            continue;
        TableMove move{TableMove::Draw};
        if (!letter.isDigit())
            move.kind = static_cast<TableMove::Kind>(QString("fcr").indexOf(letter));
        else if (!hand.isOver())
            move.discards = CardSet(hand.handOf(hand.state().toAct).cards().first(letter.digitValue()));
        if (!hand.play(move))
            return false;
    }
    return true;
}

TableMove randomMove(const TableHand& hand, Random& random) {
    if (hand.state().allows(TableMove::Draw)) {
        TableMove move{TableMove::Draw};
        const double greed = 1.5 * random.fraction();
        for (const Card card : hand.handOf(hand.state().toAct).cards()) {
            if (random.chance(greed))
                move.discards.add(card);
        }
        return move;
    }
    const double point = random.fraction();
    const TableMove::Kind kind = point < 0.12 ? TableMove::Fold : point < 0.45 ? TableMove::Raise : TableMove::Call;
    return {hand.state().allows(kind) ? kind : TableMove::Call};
}

QList<int> stacksOf(const TableHand& hand) {
    QList<int> stacks;
    for (const TableSeat& seat : hand.state().seats)
        stacks.append(seat.stack);
    return stacks;
}

QList<int> seatsOf(const TableHand& hand, TableEvent::Kind kind) {
    QList<int> seats;
    for (const TableEvent& event : hand.state().events) {
        if (event.kind == kind)
            seats.append(event.seat);
    }
    return seats;
}

void callToTheEnd(TableGame& game) {
    while (game.view().table.phase != TableState::Over) {
        game.person().choose({game.view().table.allows(TableMove::Draw) ? TableMove::Draw : TableMove::Call});
        QCoreApplication::processEvents();
    }
}

} // namespace parlor::tableScript

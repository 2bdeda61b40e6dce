#include "models/poker/draw/DrawAdvisor.h"

#include "models/poker/CardText.h"
#include "models/poker/Deck.h"
#include "models/poker/draw/PerfectPlay.h"

namespace parlor {

QVariantMap SavedAdvisor::toMap() const {
    return {{"payTable", payTable.name()}, {"practice", isPractising}, {"hand", hand.toString()}};
}

Result<SavedAdvisor> SavedAdvisor::fromMap(const QVariantMap& map) {
    const Result<PayTable> pays = PayTable::fromName(map["payTable"].toString(), VideoPoker::jacksOrBetter());
    const QString text = map["hand"].toString();
    const Result<CardList> cards = CardText::read(text);
    return SavedAdvisor{pays ? *pays : PayTable(), map["practice"].toBool(),
                        cards && cards->size() == PokerHand::fullSize ? PokerHand(text) : PokerHand()};
}

DrawAdvisor::DrawAdvisor(std::uint64_t seed, const PayTable& payTable, QObject* parent)
    : QObject(parent), m_random(seed), m_payTable(payTable) {
    deal();
    workOutPayback();
}

int DrawAdvisor::heldRow() const {
    const auto found = std::ranges::find(m_holds, m_held, &Hold::places);
    return found == m_holds.end() ? -1 : static_cast<int>(found - m_holds.begin());
}

void DrawAdvisor::advise(const PokerHand& hand) {
    m_mode = Mode::Advising;
    m_hand = hand;
    reconsider();
}

void DrawAdvisor::pick(Card card) {
    PokerHand hand = m_hand;
    if (hand.contains(card)) {
        hand.remove(card);
    } else {
        if (hand.isFull())
            hand.discard();
        hand.add(card);
    }
    advise(hand);
}

void DrawAdvisor::ask(const PokerHand& hand) {
    hand.requireFull();
    m_mode = Mode::Asking;
    m_hand = hand;
    m_held = 0;
    reconsider();
}

void DrawAdvisor::deal() {
    if (m_mode == Mode::Advising)
        advise(randomHand());
    else
        ask(randomHand());
}

void DrawAdvisor::setPractising(bool practising) {
    if (!practising)
        advise(m_hand);
    else if (m_mode == Mode::Advising)
        ask(randomHand());
}

void DrawAdvisor::setHeld(unsigned places) {
    if (m_hand.isFull() && std::exchange(m_held, places) != places)
        emit heldChanged();
}

void DrawAdvisor::submit() {
    if (m_mode != Mode::Asking)
        return;
    m_mode = Mode::Graded;
    reconsider();
    emit graded(m_grade);
}

void DrawAdvisor::setPayTable(const PayTable& payTable) {
    if (std::exchange(m_payTable, payTable) == payTable)
        return;
    // A grade belongs to the pay table under which it was given.
    if (m_mode == Mode::Graded)
        ask(randomHand());
    else
        reconsider();
    workOutPayback();
}

SavedAdvisor DrawAdvisor::save() const {
    // A hand whose answer has been shown must not be asked again.
    return {m_payTable, m_mode != Mode::Advising, m_mode == Mode::Graded ? PokerHand() : m_hand};
}

void DrawAdvisor::restore(const SavedAdvisor& saved) {
    setPayTable(saved.payTable);
    setPractising(saved.isPractising);
    if (saved.hand.isFull())
        saved.isPractising ? ask(saved.hand) : advise(saved.hand);
}

PokerHand DrawAdvisor::randomHand() {
    Deck deck;
    deck.shuffle(m_random);
    return PokerHand::dealtFrom(deck);
}

void DrawAdvisor::reconsider() {
    m_holds = m_hand.isFull() && m_mode != Mode::Asking ? rankHolds(m_hand, m_payTable) : QList<Hold>();
    if (m_mode == Mode::Advising)
        m_held = m_holds.isEmpty() ? 0 : m_holds.front().places;
    else if (m_mode == Mode::Graded)
        m_grade = {m_hand, m_holds[heldRow()], m_holds.front()};
    emit changed();
    emit heldChanged();
}

void DrawAdvisor::workOutPayback() {
    m_payback.reset();
    emit paybackChanged();
    m_paybackJob.start([payTable = m_payTable](JobControl&) { return PerfectPlay::of(payTable).payback; },
                       [this](double payback) {
                           m_payback = payback;
                           emit paybackChanged();
                       });
}

} // namespace parlor

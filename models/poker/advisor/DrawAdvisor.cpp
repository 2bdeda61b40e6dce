#include "models/poker/advisor/DrawAdvisor.h"

#include "models/poker/draw/strategy/HoldWords.h"
#include "models/poker/draw/strategy/PracticeDealer.h"

namespace parlor {

DrawAdvisor::DrawAdvisor(std::uint64_t seed, const PayTable& payTable, History history, QObject* parent)
    : QObject(parent), m_random(seed), m_history(std::move(history)), m_study(payTable) {
    goOn();
}

int DrawAdvisor::heldRow() const {
    const auto found = std::ranges::find(m_holds, m_held, &Hold::places);
    return found == m_holds.end() ? -1 : static_cast<int>(found - m_holds.begin());
}

QString DrawAdvisor::reason() const {
    return m_holds.isEmpty() ? QString() : HoldWords::why(m_hand, m_holds, heldRow(), payTable());
}

QString DrawAdvisor::variant() const {
    return &game() == &VideoPoker::jacksOrBetter() ? payTable().name() : payTable().title();
}

void DrawAdvisor::advise(const PokerHand& hand) {
    m_mode = Mode::Advising;
    m_hand = hand;
    m_round = {};
    m_retried.reset();
    reconsider();
}

void DrawAdvisor::pick(Card card, int selectedPlace) {
    PokerHand hand = m_hand;
    if (hand.contains(card)) {
        hand.remove(card);
    } else if (!hand.isFull()) {
        hand.add(card);
    } else {
        hand.discard();
        for (int place = 0; place < PokerHand::fullSize; ++place)
            hand.add(place == selectedPlace ? card : m_hand.cards()[place]);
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

void DrawAdvisor::goOn() {
    switch (m_mode) {
    case Mode::Advising: advise(game().deal(m_random)); break;
    case Mode::Asking: submit(); break;
    case Mode::Graded: m_retried || m_round.isComplete() ? review() : ask(practiceHand()); break;
    case Mode::Reviewing: advise(m_hand); break;
    }
}

void DrawAdvisor::setPractising(bool practising) {
    if (practising == isPractising())
        return;
    if (practising) {
        m_round = {};
        ask(practiceHand());
    } else if (m_round.mistakes().isEmpty()) {
        advise(m_hand);
    } else {
        review();
    }
}

void DrawAdvisor::setFocus(PracticeFocus focus) {
    if (std::exchange(m_focus, focus) == focus)
        return;
    if (m_mode == Mode::Asking && !m_retried)
        ask(practiceHand());
    else
        emit changed();
}

void DrawAdvisor::tryAgain(int placeInRound) {
    if (m_mode != Mode::Reviewing || placeInRound < 0 || placeInRound >= m_round.hands.size())
        return;
    m_retried = placeInRound;
    ask(m_round.hands[placeInRound].grade.hand);
}

void DrawAdvisor::setHeld(unsigned places) {
    if (m_hand.isFull() && std::exchange(m_held, places) != places)
        emit heldChanged();
}

void DrawAdvisor::submit() {
    if (m_mode != Mode::Asking)
        return;
    m_mode = Mode::Graded;
    m_holds = rankHolds(m_hand, payTable());
    m_grade = {m_hand, m_holds[heldRow()], m_holds.front()};
    if (m_retried)
        m_round.hands[*m_retried].isPutRight = m_grade.isBest();
    else
        m_round.hands.append({m_grade});
    emit changed();
    emit heldChanged();
    if (!m_retried)
        emit graded(m_grade);
}

void DrawAdvisor::setPayTable(const PayTable& payTable) {
    if (payTable == this->payTable())
        return;
    const bool hasAnswerShown = m_mode == Mode::Graded || m_retried;
    m_round = {};
    m_retried.reset();
    m_study.setPayTable(payTable);
    const bool fitsDeck = !m_hand.contains(jokerCard) || game().wild == VideoPoker::Wild::Joker;
    if (!isPractising())
        advise(fitsDeck ? m_hand : game().deal(m_random));
    else if (hasAnswerShown || !fitsDeck)
        ask(practiceHand());
    else
        reconsider();
}

SavedAdvisor DrawAdvisor::save() const {
    using enum SavedAdvisor::Activity;
    const bool isOver = m_mode == Mode::Reviewing || m_retried || m_round.isComplete();
    // A hand whose answer has been shown must not be asked again.
    return {payTable(),
            isOver           ? Review
            : isPractising() ? Practice
                             : Advice,
            m_mode == Mode::Graded ? PokerHand() : m_hand, m_focus, m_round};
}

void DrawAdvisor::restore(const SavedAdvisor& saved) {
    using enum SavedAdvisor::Activity;
    setPayTable(saved.payTable);
    m_focus = saved.focus;
    advise(saved.hand.isFull() ? saved.hand : m_hand);
    if (saved.activity == Advice)
        return;
    m_round = saved.round;
    if (saved.activity == Practice) {
        const PokerHand fresh = practiceHand();
        ask(saved.hand.isFull() ? saved.hand : fresh);
    } else if (!m_round.hands.isEmpty()) {
        review();
    }
}

QStringList DrawAdvisor::pastMistakes() const {
    // Any table of the same game will do. The table is a variant's last word.
    const auto gameOf = [](const QString& variant) { return variant.left(variant.lastIndexOf(u' ') + 1); };
    QStringList holds;
    for (const GameRecord& record : m_history ? m_history() : QList<GameRecord>()) {
        if (gameOf(record.variant) == gameOf(variant()) && record.results.value(0).outcome == Outcome::Loss)
            holds.append(record.detail);
    }
    return holds;
}

PokerHand DrawAdvisor::practiceHand() {
    if (m_focus == PracticeFocus::AnyHand)
        return game().deal(m_random);
    QStringList mistakes = m_focus == PracticeFocus::OwnMistakes ? pastMistakes() : QStringList();
    m_random.shuffle(mistakes);
    for (const QString& text : std::as_const(mistakes)) {
        if (const std::optional<GradedHold> mistake = GradedHold::fromString(text, payTable());
            mistake && !mistake->isBest())
            return practiceDealer::handLike(*mistake, payTable(), m_random);
    }
    return practiceDealer::closeDecision(payTable(), m_random);
}

void DrawAdvisor::review() {
    m_mode = Mode::Reviewing;
    m_retried.reset();
    reconsider();
}

void DrawAdvisor::reconsider() {
    m_holds = m_hand.isFull() && m_mode == Mode::Advising ? rankHolds(m_hand, payTable()) : QList<Hold>();
    if (m_mode == Mode::Advising)
        m_held = m_holds.isEmpty() ? 0 : m_holds.front().places;
    emit changed();
    emit heldChanged();
}

} // namespace parlor

#include "models/poker/equity/study/EquityStudy.h"

#include "models/poker/equity/RangeText.h"

namespace parlor {

EquityStudy::EquityStudy(EquityEntries entries, std::uint64_t seed)
    : m_entries(std::move(entries)), m_seed(seed), m_job([this](const QString& message) {
          if (m_state == State::Estimating)
              show(std::nullopt);
          setState(State::Stopped);
          emit failed(message);
      }) {
    // So that the first card that is picked deals the next street.
    if (m_entries.matchup())
        m_field = EquityEntries::boardField;
    connect(&m_job, &BackgroundJob::progressed, this, &EquityStudy::progressed);
    estimate();
}

void EquityStudy::select(int field) {
    if (field == m_field || !m_entries.has(field))
        return;
    m_field = field;
    if (EquityEntries::isPlayer(field))
        m_subject = field;
    emit selectionChanged();
}

void EquityStudy::setEntries(const EquityEntries& entries) {
    m_entries = entries;
    m_subject = std::min(m_subject, m_entries.playerCount() - 1);
    const bool losesField = !m_entries.has(m_field);
    if (losesField)
        m_field = m_subject;
    estimate();
    emit entriesChanged();
    if (losesField)
        emit selectionChanged();
}

void EquityStudy::setText(int field, const QString& text) {
    if (text == m_entries.text(field))
        return;
    EquityEntries entries = m_entries;
    entries.setText(field, text);
    setEntries(entries);
}

void EquityStudy::pick(Card card) {
    EquityEntries entries = m_entries;
    for (int field = 0; field < EquityEntries::fieldCount; ++field) {
        if (CardList cards = entries.cardsOf(field); cards.removeOne(card)) {
            entries.setCards(field, cards);
            setEntries(entries);
            return select(field);
        }
    }
    const bool isPlayer = EquityEntries::isPlayer(m_field);
    CardList cards = entries.cardsOf(m_field);
    if (isPlayer && cards.size() == 2)
        cards.clear();
    else if (m_field == EquityEntries::boardField && cards.size() >= Matchup::fullBoard)
        cards.removeLast();
    cards.append(card);
    entries.setCards(m_field, cards);
    setEntries(entries);

    const int next = m_field + 1 < entries.playerCount() ? m_field + 1 : EquityEntries::boardField;
    if (isPlayer && cards.size() == 2 && entries.text(next).isEmpty())
        select(next);
}

void EquityStudy::setRange(const HandRange& range) {
    setText(m_subject, RangeText::write(range));
}

void EquityStudy::addPlayer() {
    if (m_entries.playerCount() == Matchup::maxPlayers)
        return;
    EquityEntries entries = m_entries;
    entries.players.append(RangeText::write(HandRange::everyHand()));
    setEntries(entries);
    select(entries.playerCount() - 1);
}

void EquityStudy::removePlayer(int player) {
    if (m_entries.playerCount() == Matchup::minPlayers)
        return;
    const int subject = m_subject;
    EquityEntries entries = m_entries;
    entries.players.removeAt(player);
    setEntries(entries);
    if (player < subject)
        select(subject - 1);
}

void EquityStudy::clear() {
    EquityEntries entries;
    entries.pot = m_entries.pot;
    entries.call = m_entries.call;
    setEntries(entries);
    select(0);
}

void EquityStudy::setStakes(int pot, int call) {
    m_entries.pot = pot;
    m_entries.call = call;
    emit stakesChanged();
}

void EquityStudy::stop() {
    if (m_state != State::Counting)
        return;
    m_job.cancel();
    setState(State::Stopped);
}

void EquityStudy::resume() {
    if (m_state == State::Stopped)
        m_figures ? countOn() : estimate();
}

void EquityStudy::estimate() {
    if (!m_entries.matchup()) {
        m_job.cancel();
        show(std::nullopt);
        return setState(State::NoDeal);
    }
    m_job.start([entries = m_entries,
                 seed = m_seed](JobControl& control) { return EquityFigures::estimate(entries, seed, control); },
                [this](std::optional<EquityFigures> figures) {
                    show(std::move(figures));
                    countOn();
                });
    setState(State::Estimating);
}

void EquityStudy::show(std::optional<EquityFigures> figures) {
    m_figures = std::move(figures);
    emit figuresChanged();
}

void EquityStudy::countOn() {
    if (!m_figures->canCountMore())
        return setState(State::Done);
    m_job.start(
        [figures = *m_figures](JobControl& control) mutable {
            return figures.countNext(control) ? std::optional(std::move(figures)) : std::nullopt;
        },
        [this](std::optional<EquityFigures> figures) {
            show(std::move(figures));
            countOn();
        });
    setState(State::Counting);
}

void EquityStudy::setState(State state) {
    if (std::exchange(m_state, state) != state)
        emit stateChanged();
}

} // namespace parlor

#include "models/poker/lab/WhatIf.h"

namespace parlor {

WhatIf::WhatIf(std::function<std::uint64_t()> newSeed) : m_newSeed(std::move(newSeed)) {
    for (const LiveDeal* deal : {&m_deal, &m_standard}) {
        connect(deal, &LiveDeal::sampleChanged, this, &WhatIf::samplesChanged);
        connect(deal, &LiveDeal::failed, this, &WhatIf::failed);
    }
}

QString WhatIf::fault() const {
    return setup().error();
}

void WhatIf::ask(const Question& question) {
    m_question = question;
    const Result<DeckSetup> deck = setup();
    if (deck && (!sample().seed || *deck != sample().deck || question.cardsPerHand != sample().cardsPerHand))
        dealAgain();
    emit questionChanged();
}

Status WhatIf::pick(Card card, Place place) {
    Question next = m_question;
    for (QString* text : {&next.known, &next.dead}) {
        Result<CardList> cards = CardText::read(*text);
        if (!cards)
            return cards.failure();
        if (cards->removeAll(card) == 0 && (text == &next.known) == (place == Place::Hand))
            cards->append(card);
        *text = CardText::write(*cards);
    }
    ask(next);
    return Success{};
}

void WhatIf::setKind(DeckKind kind) {
    Question next = m_question;
    const DeckSetup deck{kind};
    next.kind = kind;
    next.cardsPerHand = deck.hasWildCards() ? 5 : next.cardsPerHand;
    for (QString* text : {&next.known, &next.dead}) {
        if (Result<CardList> cards = CardText::read(*text);
            cards && cards->removeIf([&deck](Card card) { return !deck.has(card); }) > 0)
            *text = CardText::write(*cards);
    }
    ask(next);
}

void WhatIf::dealAgain() {
    const Result<DeckSetup> deck = setup();
    if (!deck)
        return;
    const std::uint64_t seed = m_newSeed();
    m_deal.start({seed, m_question.cardsPerHand, *deck}, handsDealt);
    m_standard.start({seed, m_question.cardsPerHand}, handsDealt);
    emit samplesChanged();
}

Result<DeckSetup> WhatIf::setup() const {
    return DeckSetup::read(m_question.kind, m_question.known, m_question.dead, m_question.cardsPerHand);
}

} // namespace parlor

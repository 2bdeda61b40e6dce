#pragma once

#include "models/poker/odds/LiveDeal.h"

namespace parlor {

/// Another deck, or known cards, counted and dealt beside the standard deck.
class WhatIf : public QObject {
    Q_OBJECT

public:
    static constexpr qint64 handsDealt = 1'000'000;

    /// What the person has chosen and typed, whether or not it makes sense.
    struct Question {
        DeckKind kind = DeckKind::Short;
        int cardsPerHand = 5;
        QString known = {};
        QString dead = {};
    };
    enum class Place { Hand, Gone };

    explicit WhatIf(std::function<std::uint64_t()> newSeed);

    const Question& question() const { return m_question; }
    /// Why the question has no answer; empty if it has. The samples are then those of the last one that had.
    QString fault() const;
    void ask(const Question& question);
    /// Puts a card in that place, or takes it back if it is there. Fails while a row of cards cannot be read.
    Status pick(Card card, Place place);
    /// Drops the known and dead cards that the new deck lacks, and with wild cards deals hands of five.
    void setKind(DeckKind kind);
    void dealAgain();

    const OddsSample& sample() const { return m_deal.sample(); }
    const OddsSample& standard() const { return m_standard.sample(); }

signals:
    void questionChanged();
    void samplesChanged();
    void failed(const QString& message);

private:
    Result<DeckSetup> setup() const;

    std::function<std::uint64_t()> m_newSeed;
    Question m_question;
    LiveDeal m_deal;
    LiveDeal m_standard;
};

} // namespace parlor

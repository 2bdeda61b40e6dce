#pragma once

#include <QCoreApplication>
#include <QString>

#include <cstdint>

namespace parlor {

/// One of the 52 playing cards.
class Card {
    Q_DECLARE_TR_FUNCTIONS(Card)

public:
    enum Rank : std::uint8_t { Two = 2, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace };
    enum Suit : std::uint8_t { Clubs, Diamonds, Hearts, Spades };
    /// `AC`, `A♣` or `Ace of Clubs`.
    enum class Form { Letters, Symbols, Words };

    static constexpr int rankCount = 13;
    static constexpr int suitCount = 4;
    static constexpr int count = rankCount * suitCount;

    /// The two of clubs.
    constexpr Card() = default;
    /// The card of that rank and suit.
    constexpr Card(Rank rank, Suit suit) : m_index(static_cast<std::uint8_t>((rank - Two) * suitCount + suit)) {}
    /// Reads any Form in any letter case, with `10` for `T`. Throws CardException for anything but one card.
    explicit Card(const QString& text);

    /// The card whose index() is `index`.
    static constexpr Card fromIndex(int index) {
        return {static_cast<Rank>(index / suitCount + Two), static_cast<Suit>(index % suitCount)};
    }

    /// From 0 for the two of clubs to 51 for the ace of spades, rank by rank.
    constexpr int index() const { return m_index; }
    /// From Two to Ace.
    constexpr Rank rank() const { return static_cast<Rank>(m_index / suitCount + Two); }
    /// From Clubs to Spades.
    constexpr Suit suit() const { return static_cast<Suit>(m_index % suitCount); }

    /// The same in every language.
    QString toString(Form form = Form::Letters) const;

    /// True for the same rank and suit.
    constexpr bool operator==(const Card&) const = default;

private:
    std::uint8_t m_index = 0;
};

} // namespace parlor

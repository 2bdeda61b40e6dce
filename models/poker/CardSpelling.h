#pragma once

#include <QStringView>

#include <array>
#include <string_view>

/// How ranks and suits are written in files and on the console, in the order of Card::Rank and Card::Suit.
namespace parlor::cardSpelling {

constexpr QStringView rankLetters = u"23456789TJQKA";
constexpr QStringView suitLetters = u"CDHS";
constexpr QStringView suitSymbols = u"♣♦♥♠";
/// All that is read as each suit.
constexpr std::array<std::u32string_view, 4> suitSigns{U"C♣♧☘🍀", U"D♦♢◆◇🔶🔷💎", U"H♥♡❤❣💖💗", U"S♠♤"};
constexpr std::array<QStringView, 13> rankWords{u"Two",  u"Three", u"Four", u"Five",  u"Six",  u"Seven", u"Eight",
                                                u"Nine", u"Ten",   u"Jack", u"Queen", u"King", u"Ace"};
constexpr std::array<QStringView, 4> suitWords{u"Clubs", u"Diamonds", u"Hearts", u"Spades"};

} // namespace parlor::cardSpelling

#pragma once

#include <QString>

#include <cstdint>

namespace parlor {

/// The values of both are stored in the records.
enum class Animal : std::uint8_t {
    Fox,
    Owl,
    Bear,
    Cat,
    Rabbit,
    Frog,
    Panda,
    Lion,
    Mouse,
    Pig,
    Penguin,
    Dog,
    Wolf,
    Shark
};
enum class BadgeColour : std::uint8_t { Blue, Green, Orange, Purple, Teal, Pink, Yellow, Red };

/// The picture by which a player is known, even to a child who cannot read: an animal on a coloured disc.
struct Badge {
    static constexpr int animalCount = static_cast<int>(Animal::Shark) + 1;
    static constexpr int colourCount = static_cast<int>(BadgeColour::Red) + 1;

    Animal animal = Animal::Fox;
    BadgeColour colour = BadgeColour::Blue;

    /// Both numbers go round, so any will do.
    static constexpr Badge numbered(unsigned animalNumber, unsigned colourNumber) {
        return {static_cast<Animal>(animalNumber % animalCount), static_cast<BadgeColour>(colourNumber % colourCount)};
    }
    /// Neighbours differ in both animal and colour.
    static constexpr Badge numbered(int number) { return numbered(number, number); }
    /// The animal on its usual colour.
    static constexpr Badge of(Animal animal) { return numbered(static_cast<int>(animal)); }

    bool operator==(const Badge&) const = default;
};

/// In the window's language.
QString animalName(Animal animal);
QString colourName(BadgeColour colour);

} // namespace parlor

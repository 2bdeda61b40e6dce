#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <iterator>
#include <utility>

namespace parlor {

/// Seeded random numbers (xoshiro256++) that are the same on every platform, which the standard library's shuffle and
/// distributions are not.
class Random {
public:
    explicit Random(std::uint64_t seed);

    /// A seed from the system, short enough for a person to read out and type.
    static std::uint64_t freshSeed();

    std::uint64_t next() {
        auto& [a, b, c, d] = m_state;
        const std::uint64_t result = std::rotl(a + d, 23) + a;
        const std::uint64_t shifted = b << 17;
        c ^= a;
        d ^= b;
        b ^= c;
        a ^= d;
        c ^= shifted;
        d = std::rotl(d, 45);
        return result;
    }

    /// Each of 0 to `last`, both included, with exactly the same chance.
    std::uint64_t upTo(std::uint64_t last);
    /// Each of 0 to `count` - 1 with exactly the same chance.
    int below(int count) { return static_cast<int>(upTo(static_cast<std::uint64_t>(count) - 1)); }
    /// From 0, included, to 1.
    double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }
    bool chance(double probability) { return fraction() < probability; }

    template <typename Container>
    void shuffle(Container& items) {
        for (int left = static_cast<int>(std::size(items)); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

    template <typename Container>
    auto pick(const Container& items) {
        return items[below(static_cast<int>(std::size(items)))];
    }

private:
    std::array<std::uint64_t, 4> m_state{};
};

/// SplitMix64's output function: spreads near numbers far apart, for seeds and hash keys.
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
}

} // namespace parlor

#pragma once

#include <cstdint>
#include <vector>

namespace parlor {

enum class Sound : std::uint8_t { Disc, Card, Chips, Reply, Win, Loss };

constexpr int soundCount = static_cast<int>(Sound::Loss) + 1;
/// Samples a second, on one channel.
constexpr int soundRate = 44'100;

/// The samples, between -1 and 1, made from sine waves and noise.
std::vector<float> synthesize(Sound sound);

} // namespace parlor

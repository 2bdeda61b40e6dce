#include "views/common/sound/Sound.h"

#include "models/common/Random.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace parlor {

namespace {

/// A sound in the making. Times are in seconds.
class Strikes {
public:
    /// A sine wave that has died away after `length`.
    void tone(double start, double length, double hertz, double level) {
        add(start, length, 0.002, level,
            [hertz](double time) { return std::sin(2 * std::numbers::pi * hertz * time); });
    }
    /// A wooden bar, whose overtone is two octaves up and fades first.
    void bar(double start, double length, double hertz, double level) {
        tone(start, length, hertz, level);
        tone(start, length / 4, 4 * hertz, level / 6);
    }
    /// `brightness` runs from a rumble, near 0, to a hiss at 1.
    void noise(double start, double length, double attack, double brightness, double level) {
        add(start, length, attack, level, [this, brightness, smooth = 0.0](double /*time*/) mutable {
            return smooth += brightness * (m_random.below(2001) / 1000.0 - 1 - smooth);
        });
    }

    std::vector<float> samples;

private:
    template <typename Wave>
    void add(double start, double length, double attack, double level, Wave wave) {
        const auto first = static_cast<std::size_t>(start * soundRate);
        const auto count = static_cast<std::size_t>(length * soundRate);
        samples.resize(std::max(samples.size(), first + count));
        for (std::size_t step = 0; step < count; ++step) {
            const double time = static_cast<double>(step) / soundRate;
            // It rises from nothing and ends at nothing, or the speaker would click.
            const double envelope = std::min(1.0, time / attack) * std::exp(-4 * time / length) * (1 - time / length);
            samples[first + step] += static_cast<float>(level * envelope * wave(time));
        }
    }

    Random m_random{1};
};

} // namespace

std::vector<float> synthesize(Sound sound) {
    Strikes strikes;
    switch (sound) {
    case Sound::Disc: // a knock, and a small bounce
        for (const auto& [start, level] : {std::pair(0.0, 0.3), std::pair(0.075, 0.09)}) {
            strikes.tone(start, 0.08, 340, level);
            strikes.tone(start, 0.04, 910, level / 2);
            strikes.noise(start, 0.015, 0.001, 0.5, level / 2);
        }
        break;
    case Sound::Card: // a slide over felt, and a tap
        strikes.noise(0, 0.12, 0.03, 0.4, 0.6);
        strikes.tone(0.06, 0.03, 230, 0.12);
        break;
    case Sound::Chips:
        for (const auto& [start, hertz] : {std::pair(0.0, 2300.0), std::pair(0.045, 2700.0), std::pair(0.11, 2450.0)}) {
            strikes.tone(start, 0.04, hertz, 0.13);
            strikes.tone(start, 0.025, 1.6 * hertz, 0.06);
            strikes.noise(start, 0.01, 0.001, 0.8, 0.08);
        }
        break;
    case Sound::Reply: strikes.bar(0, 0.18, 587.3, 0.22); break;
    case Sound::Win: // up a chord of C major
        strikes.bar(0, 0.3, 523.3, 0.2);
        strikes.bar(0.09, 0.3, 659.3, 0.2);
        strikes.bar(0.18, 0.35, 784, 0.2);
        strikes.bar(0.3, 0.6, 1046.5, 0.22);
        strikes.bar(0.3, 0.6, 523.3, 0.1);
        break;
    case Sound::Loss: // a gentle third down, which should not sting
        strikes.bar(0, 0.3, 392, 0.2);
        strikes.bar(0.18, 0.45, 329.6, 0.2);
        break;
    }
    return strikes.samples;
}

} // namespace parlor

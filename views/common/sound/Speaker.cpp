#include "views/common/sound/Speaker.h"

#include <QLibrary>

#include <algorithm>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace parlor {

namespace {

/// SDL is loaded here, not linked: on Linux it brings some thirty libraries, which every start would wait for.
struct Sdl {
    template <typename Function>
    Function* find(const char* name) {
        return reinterpret_cast<Function*>(library.resolve(name));
    }

#ifdef Q_OS_WIN
    QLibrary library{"SDL2"};
#else
    QLibrary library{"SDL2-2.0", 0};
#endif
    decltype(SDL_SetHint)* setHint = find<decltype(SDL_SetHint)>("SDL_SetHint");
    decltype(SDL_Init)* init = find<decltype(SDL_Init)>("SDL_Init");
    decltype(SDL_OpenAudio)* openAudio = find<decltype(SDL_OpenAudio)>("SDL_OpenAudio");
    decltype(SDL_PauseAudio)* pauseAudio = find<decltype(SDL_PauseAudio)>("SDL_PauseAudio");
    decltype(SDL_Quit)* quit = find<decltype(SDL_Quit)>("SDL_Quit");
};

} // namespace

Speaker::Speaker(QObject* parent, std::chrono::milliseconds pause) : QObject(parent), m_pause(pause) {
    m_thread.setMaxThreadCount(1);
}

Speaker::~Speaker() {
    {
        const std::scoped_lock lock(m_mutex);
        m_closesAt = {};
    }
    m_closesSooner.notify_all();
    m_thread.waitForDone();
}

void Speaker::setVolume(int percent) {
    const std::scoped_lock lock(m_mutex);
    // The ear hears steps of the square as even.
    const float share = static_cast<float>(std::clamp(percent, 0, 100)) / 100;
    m_gain = share * share;
    if (m_device == Device::Missing)
        m_device = Device::Closed;
}

void Speaker::play(Sound sound, std::chrono::milliseconds delay) {
    const std::scoped_lock lock(m_mutex);
    const Voice voice{sound, static_cast<std::ptrdiff_t>(-delay.count() * soundRate / 1000)};
    // Five bets made in one instant are one clink, and not five times as loud.
    const auto isEcho = [voice](const Voice& other) {
        return other.sound == voice.sound && std::abs(other.position - voice.position) < soundRate / 20;
    };
    if (m_gain == 0 || m_device == Device::Missing || std::ranges::any_of(m_voices, isEcho))
        return;
    m_voices.push_back(voice);
    m_closesAt = std::max(m_closesAt, std::chrono::steady_clock::now() + delay + m_pause);
    if (std::exchange(m_device, Device::Open) == Device::Closed)
        m_thread.start([this] { playUntilPause(); });
}

void Speaker::playUntilPause() {
    for (int sound = 0; sound < soundCount && m_samples.back().empty(); ++sound)
        m_samples.at(sound) = synthesize(static_cast<Sound>(sound));
    SDL_AudioSpec wanted{};
    wanted.freq = soundRate;
    wanted.format = AUDIO_S16SYS;
    wanted.channels = 1;
    wanted.samples = 1024;
    wanted.userdata = this;
    wanted.callback = [](void* speaker, Uint8* stream, int bytes) {
        static_cast<Speaker*>(speaker)->mix({reinterpret_cast<std::int16_t*>(stream), bytes / sizeof(std::int16_t)});
    };

    const Sdl sdl;
    bool isOpen = sdl.library.isLoaded();
    if (isOpen) {
        // Else SDL would swallow the signals that end the program.
        sdl.setHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        isOpen = sdl.init(SDL_INIT_AUDIO) == 0 && sdl.openAudio(&wanted, nullptr) == 0;
    }
    if (isOpen)
        sdl.pauseAudio(0);
    {
        std::unique_lock lock(m_mutex);
        while (isOpen && std::chrono::steady_clock::now() < m_closesAt)
            m_closesSooner.wait_until(lock, std::chrono::steady_clock::time_point(m_closesAt));
        m_device = isOpen ? Device::Closed : Device::Missing;
        m_voices.clear();
    }
    if (sdl.library.isLoaded())
        sdl.quit();
}

void Speaker::mix(std::span<std::int16_t> output) {
    const std::scoped_lock lock(m_mutex);
    const auto samplesOf = [this](const Voice& voice) -> const std::vector<float>& {
        return m_samples.at(static_cast<std::size_t>(voice.sound));
    };
    for (std::int16_t& sample : output) {
        float sum = 0;
        for (Voice& voice : m_voices) {
            if (const std::ptrdiff_t at = voice.position++; at >= 0 && at < std::ssize(samplesOf(voice)))
                sum += samplesOf(voice)[at];
        }
        sample = static_cast<std::int16_t>(std::clamp(sum * m_gain, -1.0F, 1.0F) * INT16_MAX);
    }
    std::erase_if(m_voices, [&](const Voice& voice) { return voice.position >= std::ssize(samplesOf(voice)); });
}

} // namespace parlor

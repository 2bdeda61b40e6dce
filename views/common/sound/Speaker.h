#pragma once

#include "views/common/sound/Sound.h"

#include <QObject>
#include <QThreadPool>

#include <array>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <span>

namespace parlor {

/// Plays sounds through SDL's audio, over one another if need be. An open device costs CPU even while it is silent, so
/// it is opened for a sound and closed after a pause, on a thread of its own. With no device there is only silence.
class Speaker : public QObject {
    Q_OBJECT

public:
    /// A window's widgets find the speaker that is its child.
    explicit Speaker(QObject* parent, std::chrono::milliseconds pause = std::chrono::seconds(5));
    ~Speaker() override;

    /// From 0, which is silent, to 100. A device that was missing is looked for again.
    void setVolume(int percent);
    /// Returns at once.
    void play(Sound sound, std::chrono::milliseconds delay = {});
    /// Whether the thread is at work.
    bool isAwake() const { return m_thread.activeThreadCount() > 0; }

private:
    enum class Device { Closed, Open, Missing };
    struct Voice {
        Sound sound;
        std::ptrdiff_t position; ///< in samples; negative while it waits
    };

    void playUntilPause();
    void mix(std::span<std::int16_t> output);

    const std::chrono::milliseconds m_pause;
    std::array<std::vector<float>, soundCount> m_samples; ///< made before the device first opens

    std::mutex m_mutex; ///< guards all below
    std::condition_variable m_closesSooner;
    std::chrono::steady_clock::time_point m_closesAt;
    Device m_device = Device::Closed;
    std::vector<Voice> m_voices;
    float m_gain = 0;

    QThreadPool m_thread;
};

} // namespace parlor

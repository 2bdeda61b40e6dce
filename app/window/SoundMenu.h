#pragma once

#include <QMenu>

namespace parlor {

class Settings;
class Speaker;

/// Gives the window its speaker, offers the mute key and the volume, and remembers what the person chose.
class SoundMenu : public QMenu {
    Q_OBJECT

public:
    SoundMenu(Settings& settings, QWidget& window);

private:
    void apply();

    Settings& m_settings;
    Speaker* m_speaker;
    QAction* m_mute;
};

} // namespace parlor

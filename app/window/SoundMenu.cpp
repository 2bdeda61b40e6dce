#include "app/window/SoundMenu.h"

#include "models/common/Settings.h"
#include "views/common/controls/Controls.h"
#include "views/common/sound/Speaker.h"

#include <QActionGroup>

namespace parlor {

namespace {

constexpr Setting<bool> mutedSetting{"sound/muted"};
constexpr Setting<int> volumeSetting{"sound/volume", 80};

} // namespace

SoundMenu::SoundMenu(Settings& settings, QWidget& window)
    : QMenu(tr("S&ound"), &window),
      m_settings(settings),
      m_speaker(new Speaker(&window)),
      m_mute(makeAction("mute", tr("&Mute"), Qt::Key_F8, this)) {
    const auto applyAndSound = [this] {
        m_settings.set(mutedSetting, m_mute->isChecked());
        apply();
        m_speaker->play(Sound::Reply);
    };
    m_mute->setCheckable(true);
    m_mute->setChecked(settings.get(mutedSetting));
    connect(m_mute, &QAction::triggered, this, applyAndSound);
    addAction(m_mute);
    addSeparator();

    auto* volumes = new QActionGroup(this);
    for (const int percent : {100, 80, 60, 40, 20}) {
        QAction* action = makeAction("volume" + QString::number(percent), tr("Volume %1%").arg(percent), {}, volumes);
        action->setCheckable(true);
        action->setChecked(percent == settings.get(volumeSetting));
        connect(action, &QAction::triggered, this, [this, percent, applyAndSound] {
            m_settings.set(volumeSetting, percent);
            m_mute->setChecked(false);
            applyAndSound();
        });
        addAction(action);
    }
    apply();
}

void SoundMenu::apply() {
    m_speaker->setVolume(m_mute->isChecked() ? 0 : m_settings.get(volumeSetting));
}

} // namespace parlor

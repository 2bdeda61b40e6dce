#include "views/connect4/panels/PaceBar.h"

#include "views/common/controls/Controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace parlor {

namespace {

using namespace std::chrono_literals;

constexpr std::array pacesBySpeed{3000ms, 1500ms, 800ms, 400ms, 100ms, 0ms};
constexpr int usualSpeed = 2;
/// Long enough for the person's own disc to land.
constexpr std::chrono::milliseconds replyPace = 450ms;

} // namespace

PaceBar::PaceBar(Connect4Game& game, QWidget& parent)
    : QWidget(&parent),
      m_game(game),
      m_pause(makeAction("pause", {}, {}, this)),
      m_step(makeAction("step", tr("&Step"), Qt::Key_S, this)),
      m_speed(new QSlider(Qt::Horizontal)) {
    m_speed->setObjectName("speed");
    m_speed->setRange(0, static_cast<int>(pacesBySpeed.size()) - 1);
    m_speed->setPageStep(1);
    const auto chosen = std::ranges::find(pacesBySpeed, game.pace().value_or(replyPace));
    const bool wasChosen = game.humanCount() == 0 && chosen != pacesBySpeed.end();
    m_speed->setValue(wasChosen ? static_cast<int>(chosen - pacesBySpeed.begin()) : usualSpeed);
    m_speed->setMinimumWidth(70);
    m_speed->setMaximumWidth(130);
    m_speed->setFocusPolicy(Qt::TabFocus);
    auto* label = new QLabel(tr("Speed"));
    label->setBuddy(m_speed);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addStretch();
    row->addWidget(makeButton(m_pause));
    row->addWidget(makeButton(m_step));
    row->addSpacing(12);
    row->addWidget(label);
    row->addWidget(m_speed, 1);
    row->addStretch();

    connect(m_pause, &QAction::triggered, this, [this] { m_game.setPaused(m_game.awaitsComputer()); });
    connect(m_step, &QAction::triggered, &game, &Connect4Game::step);
    connect(m_speed, &QSlider::valueChanged, this, &PaceBar::refresh);
    connect(&game, &Connect4Game::turnChanged, this, &PaceBar::refresh);
    refresh();
}

void PaceBar::refresh() {
    const bool isWatching = m_game.humanCount() == 0;
    setHidden(!isWatching);
    m_pause->setText(m_game.awaitsComputer() || !isWatching ? tr("Pa&use") : tr("Res&ume"));
    m_pause->setEnabled(isWatching && !m_game.isFinished());
    m_step->setEnabled(isWatching && !m_game.state().isOver());
    m_game.setPace(isWatching ? pacesBySpeed[m_speed->value()] : animationsEnabled(*this) ? replyPace : 0ms);
}

} // namespace parlor

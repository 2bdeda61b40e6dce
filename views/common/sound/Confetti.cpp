#include "views/common/sound/Confetti.h"

#include "models/common/Random.h"
#include "views/common/style/BadgePainter.h"

#include <QPainter>

#include <cmath>

namespace parlor {

Confetti::Confetti(QWidget& over) : QWidget(&over) {
    setObjectName("confetti");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setGeometry(over.rect());
    m_flight.setStartValue(0.0);
    m_flight.setEndValue(1.0);
    m_flight.setDuration(1200);
    connect(&m_flight, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_flight, &QVariantAnimation::finished, this, &QObject::deleteLater);
    m_flight.start();
}

void Confetti::paintEvent(QPaintEvent* /*event*/) {
    constexpr int pieces = 110;
    const qreal time = m_flight.currentValue().toReal();
    // The air soon stops the throw, and the fall takes over.
    const qreal thrown = 1 - std::exp(-5 * time);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(std::min(1.0, 4 * (1 - time)));
    // The same seed in each frame gives each piece the same path.
    Random random(4);
    const auto share = [&random] { return random.below(1000) / 1000.0; };
    for (int piece = 0; piece < pieces; ++piece) {
        const qreal across = (0.05 + 0.6 * share()) * thrown;
        const qreal up = (0.35 + 0.7 * share()) * thrown - 0.3 * time * time;
        painter.resetTransform();
        painter.translate(width() * (piece % 2 == 0 ? across : 1 - across), height() * (1 - up));
        painter.rotate(720 * (share() - 0.5) * (1 + time));
        painter.scale(1, std::cos((6 + 10 * share()) * time));
        painter.fillRect(QRectF(-6, -4, 12, 8), colourOf(Badge::numbered(piece / 2).colour));
    }
}

} // namespace parlor

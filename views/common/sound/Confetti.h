#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace parlor {

/// A burst of confetti over a widget, which lets every click and key through, and is gone in about a second.
class Confetti : public QWidget {
    Q_OBJECT

public:
    explicit Confetti(QWidget& over);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVariantAnimation m_flight;
};

} // namespace parlor

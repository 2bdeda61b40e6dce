#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace parlor {

/// The stars of a round: outlines until they are won.
class StarRow : public QWidget {
    Q_OBJECT

public:
    explicit StarRow(QWidget* parent = nullptr);

    void setStars(int stars);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_stars = 0;
    QVariantAnimation m_filling;
};

} // namespace parlor

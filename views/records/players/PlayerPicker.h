#pragma once

#include "models/records/Person.h"

#include <QPushButton>

namespace parlor {

/// The badge and the name of whoever is playing, at the top of the side list. A press opens the menu of players.
class PlayerPicker : public QPushButton {
    Q_OBJECT

public:
    explicit PlayerPicker(QMenu& players, QWidget* parent = nullptr);

    void setPlayer(const Person& player);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRect plate() const { return rect().adjusted(10, 12, -10, 0); }

    Person m_player;
};

} // namespace parlor

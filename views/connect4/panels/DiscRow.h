#pragma once

#include "models/connect4/Player.h"

#include <QWidget>

namespace parlor {

/// One disc, or a row of places of which the first few hold one.
class DiscRow : public QWidget {
    Q_OBJECT

public:
    DiscRow(DiscColour colour, int diameter, QWidget* parent = nullptr);

    void setDiscs(int held, int places);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    DiscColour m_colour;
    int m_diameter;
    int m_held = 0;
    int m_places = 0;
};

} // namespace parlor

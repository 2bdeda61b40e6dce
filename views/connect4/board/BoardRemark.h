#pragma once

#include "views/common/style/Theme.h"

#include <QLabel>
#include <QTimer>

namespace parlor {

/// A few words that float over the foot of the board for a moment, so that nothing else has to move for them.
class BoardRemark : public QLabel {
    Q_OBJECT

public:
    explicit BoardRemark(QWidget* board);

    /// Shows the text just below `boardBottom`, or as low as there is room.
    void say(const QString& text, Tone tone, int boardBottom);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone m_tone = Tone::Normal;
    QTimer m_timer;
};

} // namespace parlor

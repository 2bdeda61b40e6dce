#pragma once

#include "models/poker/table/TableState.h"
#include "views/common/controls/Panel.h"

class QAction;
class QLabel;

namespace parlor {

/// Explains the blinds, the draw and the showdown as they come.
class FirstHandPanel : public Panel {
    Q_OBJECT

public:
    /// Its button triggers `explain`, which is checked while the panel is on show.
    explicit FirstHandPanel(QAction* explain);

    void showView(const SeatView& view);

private:
    /// A title and its text.
    static std::pair<QString, QString> lessonFor(const SeatView& view);

    QLabel* m_text;
};

} // namespace parlor

#pragma once

#include "views/common/controls/Panel.h"

class QPushButton;

namespace parlor {

class DrawAdvisor;

/// The pay table, to edit or choose, with its return under perfect play and a chart of what the marked hold draws.
class PayTablePanel : public Panel {
    Q_OBJECT

public:
    explicit PayTablePanel(DrawAdvisor& advisor, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { showPayback(); }

private:
    QList<QAction*> makeUsualTableActions();
    void showPayback();

    DrawAdvisor& m_advisor;
    QPushButton* m_chooser;
};

} // namespace parlor

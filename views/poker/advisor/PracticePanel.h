#pragma once

#include "models/records/GameRecord.h"
#include "views/common/controls/Panel.h"

class QLabel;

namespace parlor {

class DrawAdvisor;

/// Takes the deck's place in practice: how far the round is, the grade, and which hands are dealt.
class PracticePanel : public Panel {
    Q_OBJECT

public:
    explicit PracticePanel(DrawAdvisor& advisor, QWidget* parent = nullptr);

    QString verdict() const;
    void showStanding(const Standing& standing);

signals:
    void focusChosen();

private:
    QList<QAction*> makeFocusActions();
    void followAdvisor();

    DrawAdvisor& m_advisor;
    QLabel* m_verdict;
    QLabel* m_standing;
    QPushButton* m_focus;
};

} // namespace parlor

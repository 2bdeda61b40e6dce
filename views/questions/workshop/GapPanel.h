#pragma once

#include "models/questions/workshop/gather/MergeModel.h"
#include "views/common/controls/Panel.h"

class QLabel;
class QLineEdit;
class QRadioButton;

namespace parlor {

/// Goes through the gaps of a merge, and asks for the question that closes each.
class GapPanel : public Panel {
    Q_OBJECT

public:
    /// It stays hidden unless the merge has gaps.
    explicit GapPanel(MergeModel& merge);

signals:
    /// Enter was pressed at the last gap.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showGap(int gap);
    void keepParting();

    MergeModel& m_merge;
    int m_gap = 0;
    QLabel* m_problem;
    QLineEdit* m_question;
    QRadioButton* m_yes;
    QRadioButton* m_no;
    QPushButton* m_previous;
    QPushButton* m_next;
};

} // namespace parlor

#pragma once

#include "models/questions/workshop/gather/MergeModel.h"
#include "views/questions/workshop/WorkshopDialog.h"

namespace parlor {

/// Shows what each file would add to the open tree, and asks for the questions that are missing.
class MergeDialog : public WorkshopDialog {
    Q_OBJECT

public:
    MergeDialog(const QuestionTree& tree, const QStringList& paths, QWidget* parent);
    ~MergeDialog() override;

    /// Once the dialog is accepted, its merged() is the tree to take.
    const MergeModel& merge() const { return m_merge; }

private:
    QWidget* makeSummary();
    void refresh();
    void acceptWhenMerged();

    MergeModel m_merge;
    QWidget* m_summary;
    QPushButton* m_apply;
};

} // namespace parlor

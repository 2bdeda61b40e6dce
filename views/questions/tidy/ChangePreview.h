#pragma once

#include "models/common/BackgroundJob.h"
#include "models/questions/document/FindingsModel.h"
#include "models/questions/document/TreeEditor.h"
#include "models/questions/tidy/TreeChange.h"

#include <QDialog>

class QLabel;
class QVBoxLayout;

namespace parlor {

class FindingsList;

/// Works out a change in the background, says and lists what it would do, and makes it as one step if the person
/// agrees. It deletes itself, and closes if the tree changes meanwhile.
class ChangePreview : public QDialog {
    Q_OBJECT

public:
    struct Plan {
        TreeChange change;
        QString summary;
    };
    using Planner = std::function<Result<Plan>(const QuestionTree& tree, JobControl& control)>;

    /// `title` also names the undo step, and `verb` the button that makes it.
    ChangePreview(TreeEditor& editor, const QString& title, const QString& verb, FindingsModel::Remark remark,
                  QWidget* parent);

    /// For what stands above the summary.
    QVBoxLayout& top() const { return *m_top; }
    /// Puts a widget in the list's place.
    void showInsteadOfList(QWidget* widget);
    /// Drops the plan on show for a new one. The planner runs on another thread.
    void plan(const Planner& planner);

protected:
    bool focusNextPrevChild(bool next) override;

private:
    void showPlan(Result<Plan> plan);
    void apply();

    TreeEditor& m_editor;
    FindingsModel::Remark m_remark;
    QVBoxLayout* m_top;
    QLabel* m_summary;
    FindingsList* m_list;
    QPushButton* m_apply = nullptr;
    TreeChange m_change;
    BackgroundJob m_job{[this](const QString& reason) { showPlan(Failure{reason}); }};
};

} // namespace parlor

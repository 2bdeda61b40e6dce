#pragma once

#include "models/common/BackgroundJob.h"
#include "models/questions/document/TreeEditor.h"
#include "models/questions/tree/CheckUp.h"
#include "views/common/controls/Panel.h"

#include <QButtonGroup>

class QLabel;

namespace parlor {

class FindingsList;

/// Checks the tree in the background after each change, and lists what it found, one kind at a time, with
/// the remedy for one finding and for all of them.
class CheckUpPanel : public Panel {
    Q_OBJECT

public:
    explicit CheckUpPanel(TreeEditor& editor, QWidget* parent = nullptr);

    FindingsList& list() const { return *m_list; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showFailure(const QString& reason);
    void check();
    void showSummary();
    void showList();
    void addRemedies();
    /// Every finding of the kind on show, for noNode.
    void mend(NodeId id);

    TreeEditor& m_editor;
    QLabel* m_verdict;
    QButtonGroup m_kinds;
    FindingsList* m_list;
    QAction* m_mendOne;
    QAction* m_mendAll;
    QuestionTree m_checkedTree;
    CheckUp m_found;
    bool m_isStale = true;
    BackgroundJob m_job{[this](const QString& reason) { showFailure(reason); }};
};

} // namespace parlor

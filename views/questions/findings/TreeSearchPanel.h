#pragma once

#include "models/common/BackgroundJob.h"
#include "models/questions/document/TreeEditor.h"
#include "views/common/controls/Panel.h"

class QLabel;
class QLineEdit;

namespace parlor {

class FindingsList;

/// Searches the tree for what is typed into a field, and lists the results. Up and Down in the field walk the list.
class TreeSearchPanel : public Panel {
    Q_OBJECT

public:
    TreeSearchPanel(const TreeEditor& editor, QLineEdit& field, QWidget* parent = nullptr);

    FindingsList& list() const { return *m_list; }

signals:
    /// Enter or Escape was pressed in the field.
    void left();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showFailure(const QString& reason);
    void search(bool isNew);

    const TreeEditor& m_editor;
    QLineEdit& m_field;
    QLabel* m_status;
    FindingsList* m_list;
    bool m_jumpsWhenDone = false;
    BackgroundJob m_job{[this](const QString& reason) { showFailure(reason); }};
};

} // namespace parlor

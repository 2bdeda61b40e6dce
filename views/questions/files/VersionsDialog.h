#pragma once

#include "models/questions/document/TreeEditor.h"
#include "models/questions/history/TreeVersionsModel.h"

#include <QDialog>

namespace parlor {

/// Lists the earlier versions of the person's own tree, and shows the chosen one before it is restored.
class VersionsDialog : public QDialog {
    Q_OBJECT

public:
    /// There is at least one version.
    VersionsDialog(const QList<TreeVersion>& versions, const QuestionTree& openTree, QWidget* parent);
    ~VersionsDialog() override;

signals:
    void restoreWanted(const parlor::TreeVersion& version);

protected:
    bool focusNextPrevChild(bool next) override;

private:
    QWidget* makePreview();

    TreeVersionsModel m_versions;
    TreeEditor m_shown;
    QWidget* m_preview;
};

} // namespace parlor

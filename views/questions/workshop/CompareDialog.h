#pragma once

#include "models/questions/workshop/gather/ComparisonModel.h"
#include "views/questions/workshop/WorkshopDialog.h"

class QTableView;

namespace parlor {

/// One outline of the open tree and a file, with what the file adds, removes and words otherwise.
class CompareDialog : public WorkshopDialog {
    Q_OBJECT

public:
    CompareDialog(const QuestionTree& tree, const QString& name, const QString& path, QWidget* parent);
    ~CompareDialog() override;

signals:
    /// The file cannot be read; the dialog closes.
    void failed(const QString& message);

private:
    void goToDifference(bool downwards);

    ComparisonModel m_comparison;
    QTableView* m_outline;
};

} // namespace parlor

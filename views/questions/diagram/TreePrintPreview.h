#pragma once

#include "views/common/print/PrintPreview.h"
#include "views/questions/diagram/TreePrintouts.h"

class QLineEdit;

namespace parlor {

/// The print preview with a tree's own choices: a title, a diagram, poster or key, and which part of the tree.
class TreePrintPreview : public PrintPreview {
    Q_OBJECT

public:
    /// `onScreen` is what is open in the diagram, and `branch` the question that is on offer alone.
    TreePrintPreview(PrintedBranch onScreen, NodeId branch, bool startsWithBranch, QWidget* parent);

private:
    enum class Part { Whole, Branch, Open };

    QComboBox* addChoice(const QString& name, const QString& label);
    void followChoices();

    PrintedBranch m_onScreen;
    NodeId m_branch;
    QLineEdit* m_title;
    QComboBox* m_form = nullptr;
    QComboBox* m_part = nullptr;
    QComboBox* m_direction = nullptr;
};

} // namespace parlor

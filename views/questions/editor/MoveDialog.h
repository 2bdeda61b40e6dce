#pragma once

#include "models/questions/document/TreeEditor.h"

#include <QDialog>

namespace parlor {

/// Asks for the question that joins a node to its new place, and moves it there, or exchanges the two.
class MoveDialog : public QDialog {
    Q_OBJECT

public:
    MoveDialog(TreeEditor& editor, NodeId id, NodeId place, QWidget* parent);

protected:
    bool focusNextPrevChild(bool next) override;
};

} // namespace parlor

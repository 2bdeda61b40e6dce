#pragma once

#include "models/questions/files/TreeFile.h"

#include <QDialog>

namespace parlor {

/// Says what is wrong with a file, and lists each change that would make it a whole tree.
class RepairDialog : public QDialog {
    Q_OBJECT

public:
    RepairDialog(const RepairOffer& offer, QWidget* parent);

protected:
    bool focusNextPrevChild(bool next) override;
};

} // namespace parlor

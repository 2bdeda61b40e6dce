#pragma once

#include "views/common/Dialogs.h"
#include "views/questions/workshop/WorkshopDialog.h"

namespace parlor {

/// Offers the starts of a new tree one below the other, since a message box's row has no room for them all.
class NewTreeDialog : public WorkshopDialog {
    Q_OBJECT

public:
    NewTreeDialog(const QList<DialogChoice>& starts, QWidget* parent);
};

} // namespace parlor

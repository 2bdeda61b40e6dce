#include "views/questions/workshop/NewTreeDialog.h"

#include "views/common/controls/Controls.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>

namespace parlor {

NewTreeDialog::NewTreeDialog(const QList<DialogChoice>& starts, QWidget* parent)
    : WorkshopDialog("newTreeDialog", tr("New tree"), parent) {
    setHeading(tr("What should the new tree start from?"));
    setHint(tr("The everyday things are in English. Your own tree stays as it is, under “Open my own tree” in the "
               "File menu."));
    for (const DialogChoice& start : starts) {
        auto* button = new QPushButton(start.text);
        button->setObjectName(start.name);
        body()->addWidget(button);
        connect(button, &QPushButton::clicked, this, &QDialog::accept);
        // Queued, so that this dialog has gone before the next one opens.
        connect(button, &QPushButton::clicked, parent, start.chosen, Qt::QueuedConnection);
        if (start.role == QMessageBox::AcceptRole) {
            button->setDefault(true);
            setPrimary(*button);
            button->setFocus();
        }
    }
    buttons()->button(QDialogButtonBox::Cancel)->setObjectName("cancel");
    const int width = textUnit() * 26;
    resize(width, layout()->totalHeightForWidth(width));
}

} // namespace parlor

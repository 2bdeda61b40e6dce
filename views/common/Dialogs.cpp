#include "views/common/Dialogs.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPushButton>

namespace parlor {

namespace {

void openFileDialog(QFileDialog* dialog, const PathChosen& chosen) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::accepted, dialog,
                     [dialog, chosen] { chosen(dialog->selectedFiles().value(0)); });
    dialog->open();
}

} // namespace

QMessageBox* askToChoose(QWidget* parent, const QString& question, const QString& detail,
                         const QList<DialogChoice>& choices) {
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    // Not setInformativeText(), which older Qt shows as HTML whatever the format.
    box->setText(detail.isEmpty() ? question : question + "\n\n" + detail);
    QPushButton* cancel = box->addButton(QMessageBox::Cancel);
    cancel->setObjectName("cancel");
    box->setDefaultButton(cancel);
    for (const DialogChoice& choice : choices) {
        QPushButton* button = box->addButton(choice.text, choice.role);
        button->setObjectName(choice.name);
        if (&choice == &choices.first() && choice.role != QMessageBox::DestructiveRole)
            box->setDefaultButton(button);
        // Queued, so that the box has gone before the answer opens another dialog or closes the window.
        QObject::connect(button, &QPushButton::clicked, parent, choice.chosen, Qt::QueuedConnection);
    }
    box->open();
    // With a focus proxy on the row of buttons, Tab would skip some of them.
    if (auto* row = box->findChild<QDialogButtonBox*>())
        row->setFocusProxy(nullptr);
    return box;
}

void chooseFileToOpen(QWidget* parent, const QString& title, const QString& filter, const PathChosen& chosen) {
    auto* dialog = new QFileDialog(parent, title, {}, filter);
    dialog->setFileMode(QFileDialog::ExistingFile);
    openFileDialog(dialog, chosen);
}

void chooseFileToSave(QWidget* parent, const QString& title, const QString& suggestedPath, const QString& filter,
                      const PathChosen& chosen) {
    auto* dialog = new QFileDialog(parent, title, suggestedPath, filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestedPath).suffix());
    openFileDialog(dialog, chosen);
}

} // namespace parlor

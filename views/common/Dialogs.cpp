#include "views/common/Dialogs.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPushButton>
#include <QRegularExpression>
#include <QStandardPaths>

namespace parlor {

namespace {

/// Not the working folder: started from a menu, that is the program's own on Windows, and the root on macOS.
QDir& lastFolder() {
    static QDir folder(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return folder;
}

void openFileDialog(QFileDialog* dialog, const PathsChosen& chosen) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::accepted, dialog, [dialog, chosen] {
        const QStringList paths = dialog->selectedFiles();
        if (paths.isEmpty())
            return;
        lastFolder() = QFileInfo(paths.front()).dir();
        chosen(paths);
    });
    dialog->open();
}

QStringList suffixesOf(const QString& filter) {
    QStringList suffixes;
    for (const QRegularExpressionMatch& match : QRegularExpression(R"(\*\.(\w+))").globalMatch(filter))
        suffixes.append(match.captured(1).toLower());
    return suffixes;
}

QString withFittingSuffix(QString path, const QFileDialog& dialog, const QString& usualSuffix) {
    const QString typed = QFileInfo(path).suffix().toLower();
    const QString allFilters = dialog.nameFilters().join(u' ');
    const QStringList wanted = suffixesOf(dialog.selectedNameFilter());
    if (suffixesOf(allFilters).contains(typed)) {
        // Not every dialog changes the name when the person picks another format.
        const bool hasPickedFormat = dialog.selectedNameFilter() != dialog.nameFilters().front() && !wanted.isEmpty();
        if (!hasPickedFormat || wanted.contains(typed))
            return path;
        path.chop(typed.size());
    } else if (!typed.isEmpty() && allFilters.contains(u"(*)")) {
        return path;
    }
    const QString suffix = wanted.value(0, usualSuffix);
    return suffix.isEmpty() || path.endsWith(u'.') ? QString(path + suffix) : QString(path + u'.' + suffix);
}

void askToReplace(QWidget* parent, const QString& path, const PathChosen& chosen) {
    askToChoose(parent, QCoreApplication::translate("Dialogs", "%1 already exists.").arg(QFileInfo(path).fileName()),
                {},
                {{"replaceFile", QCoreApplication::translate("Dialogs", "&Replace it"), QMessageBox::DestructiveRole,
                  [path, chosen] { chosen(path); }}});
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
    dialog->setDirectory(lastFolder());
    dialog->setFileMode(QFileDialog::ExistingFile);
    openFileDialog(dialog, [chosen](const QStringList& paths) { chosen(paths.front()); });
}

void chooseFilesToOpen(QWidget* parent, const QString& title, const QString& filter, const PathsChosen& chosen) {
    auto* dialog = new QFileDialog(parent, title, {}, filter);
    dialog->setDirectory(lastFolder());
    dialog->setFileMode(QFileDialog::ExistingFiles);
    openFileDialog(dialog, chosen);
}

void chooseFileToSave(QWidget* parent, const QString& title, const QString& suggestedPath, const QString& filter,
                      const PathChosen& chosen) {
    auto* dialog = new QFileDialog(parent, title, lastFolder().filePath(suggestedPath), filter);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    // Not setDefaultSuffix(): GTK's dialog adds it after it has asked about replacing, so it asks about another file.
    openFileDialog(dialog,
                   [parent, dialog, chosen, usual = QFileInfo(suggestedPath).suffix()](const QStringList& typed) {
                       const QString path = withFittingSuffix(typed.front(), *dialog, usual);
                       if (path != typed.front() && QFileInfo::exists(path))
                           askToReplace(parent, path, chosen);
                       else
                           chosen(path);
                   });
}

} // namespace parlor

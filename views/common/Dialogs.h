#pragma once

#include <QMessageBox>

#include <functional>

/// Questions that return at once and call back with the answer. Cancelling calls nothing.
namespace parlor {

struct DialogChoice {
    QString name; ///< for tests
    QString text;
    QMessageBox::ButtonRole role;
    std::function<void()> chosen;
};

/// Offers `choices` and Cancel. Enter picks the first choice, or Cancel if that one is destructive.
QMessageBox* askToChoose(QWidget* parent, const QString& question, const QString& detail,
                         const QList<DialogChoice>& choices);

using PathChosen = std::function<void(const QString& path)>;
using PathsChosen = std::function<void(const QStringList& paths)>;

/// Each of these starts in the folder of the file that was chosen last, unless `suggestedPath` names a folder.
void chooseFileToOpen(QWidget* parent, const QString& title, const QString& filter, const PathChosen& chosen);
void chooseFilesToOpen(QWidget* parent, const QString& title, const QString& filter, const PathsChosen& chosen);
/// The chosen path ends in a suffix that `filter` offers, by which the caller can tell the format, and the person has
/// agreed to replace a file of that name. Under "(*)" any suffix stays, and a name with none gets `suggestedPath`'s.
void chooseFileToSave(QWidget* parent, const QString& title, const QString& suggestedPath, const QString& filter,
                      const PathChosen& chosen);

} // namespace parlor

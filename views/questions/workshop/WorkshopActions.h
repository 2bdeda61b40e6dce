#pragma once

#include "models/questions/document/TreeDocument.h"

class QAction;
class QDialog;

namespace parlor {

class TableDialog;
class TreeFileActions;

/// The commands that build a new tree from a table or from the World, and those that gather other people's trees.
class WorkshopActions : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over `page`.
    WorkshopActions(TreeDocument& document, TreeFileActions& files, QWidget* page);

    QList<QAction*> menuActions() const { return m_actions; }
    /// Its part of the F1 help.
    static QString help();

    /// Opens the dialog, with no table in it yet.
    TableDialog* showTable();

signals:
    /// The person has chosen one of the commands.
    void used();
    void noticed(const QString& message);
    void failed(const QString& message);

private:
    void showWorld();
    void take(const QuestionTree& tree, QDialog* from);
    void merge(const QStringList& paths);
    void compare(const QString& path);

    TreeDocument& m_document;
    TreeFileActions& m_files;
    QWidget* m_page;
    QList<QAction*> m_actions;
};

} // namespace parlor

#pragma once

#include "models/questions/document/TreeDocument.h"

#include <QMenu>

namespace parlor {

/// The File menu of the open tree, with the questions that keep unsaved work from being lost.
class TreeFileActions : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over `page`.
    TreeFileActions(TreeDocument& document, QWidget* page);

    /// For a file dialog: the trees of every form.
    static QString readableFilter();

    /// A null action stands for a separator.
    QList<QAction*> menuActions() const { return m_actions; }
    /// Others may add their exports.
    QMenu* exportMenu() const { return m_export; }
    void setRecentFiles(const QStringList& paths);

    void open(const QString& path);
    /// Calls `then` once nothing would be lost, after asking if need be; never, if the person cancels or a save fails.
    void whenSafe(const std::function<void()>& then);
    /// Asks what to do about a file that another program has changed.
    void resolveConflict();
    void offerRepair(const RepairOffer& offer);
    /// Puts an earlier version in the place of the person's own tree.
    void restore(const TreeVersion& version);

    /// Asks for a name, and writes the open tree there in the background.
    void exportAs(const QString& suffix, const QString& filter, QByteArray (*write)(const QuestionTree&));
    QString suggestedPath(const QString& suffix) const;

signals:
    /// The person has chosen to do something with a file.
    void used();
    /// They want a new tree to be built from one of these.
    void worldWanted();
    void tableWanted();
    void noticed(const QString& message);
    void failed(const QString& message);

private:
    QAction* add(const QString& name, const QString& text, const QKeySequence& keys, const std::function<void()>& run);
    void chooseNewTree();
    void showVersions();
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});
    void afterSave(const std::function<void()>& then);

    TreeDocument& m_document;
    QWidget* m_page;
    QMenu* m_recent;
    QMenu* m_export;
    QList<QAction*> m_actions;
    BackgroundJob m_exporter{[this](const QString& reason) { emit failed(reason); }};
};

} // namespace parlor

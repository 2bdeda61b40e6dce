#pragma once

#include "models/questions/document/LiveRound.h"
#include "views/common/Page.h"

namespace parlor {

class TreeFileActions;
class WorkshopActions;

/// What the two pages over the open tree have in common: the File menu, undo, the switch between the two ways to play,
/// and bars that show a long read and what the document waits for.
class TreeDocumentPage : public Page {
    Q_OBJECT

public:
    TreeFileActions& fileActions() const { return *m_fileActions; }
    WorkshopActions& workshop() const { return *m_workshop; }

protected:
    TreeDocumentPage(TreeDocument& document, LiveRound& round, QWidget* parent);

    TreeDocument& document() const { return m_document; }
    LiveRound& round() const { return m_round; }
    QAction* undoAction() const { return m_undo; }
    QAction* redoAction() const { return m_redo; }
    /// Forgiving, then Classic.
    QList<QAction*> modeActions() const { return m_modes; }
    /// The part of the F1 help that is about files.
    static QString fileHelp();
    /// The content is disabled during a long read.
    void setContent(QLayout* content);

private:
    void addWorkshopActions();
    void addUndoActions();
    void addModeActions();
    QWidget* makeReadingBar();

    TreeDocument& m_document;
    LiveRound& m_round;
    TreeFileActions* m_fileActions;
    WorkshopActions* m_workshop = nullptr;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    QList<QAction*> m_modes;
};

} // namespace parlor

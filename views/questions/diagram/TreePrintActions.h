#pragma once

#include "models/questions/document/TreeDocument.h"
#include "views/common/print/Picture.h"

class QAction;

namespace parlor {

class DiagramView;
class TreeFileActions;

/// Takes the open tree to paper, to a picture and to a key.
class TreePrintActions : public QObject {
    Q_OBJECT

public:
    /// Adds its exports to those of `files`, through which it also reports. Dialogs open over `page`.
    TreePrintActions(TreeDocument& document, DiagramView& diagram, TreeFileActions& files, QWidget* page);

    QAction* print() const { return m_print; }
    QAction* printBranch() const { return m_printBranch; }
    QAction* copyPicture() const { return m_copyPicture; }

private:
    QAction* add(const QString& name, const QString& text, const QKeySequence& keys, const std::function<void()>& run);
    QString title() const;
    /// Of what is open in the diagram.
    Picture picture() const;
    void openPreview(bool ofBranch);

    TreeDocument& m_document;
    DiagramView& m_diagram;
    TreeFileActions& m_files;
    QWidget* m_page;
    QAction* m_print;
    QAction* m_printBranch;
    QAction* m_copyPicture;
};

} // namespace parlor

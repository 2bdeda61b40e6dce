#include "views/questions/diagram/TreePrintActions.h"

#include "models/questions/diagram/TreeKey.h"
#include "views/common/Page.h"
#include "views/common/controls/Controls.h"
#include "views/questions/TreeFileActions.h"
#include "views/questions/diagram/DiagramView.h"
#include "views/questions/diagram/TreePrintPreview.h"

namespace parlor {

TreePrintActions::TreePrintActions(TreeDocument& document, DiagramView& diagram, TreeFileActions& files, QWidget* page)
    : QObject(page),
      m_document(document),
      m_diagram(diagram),
      m_files(files),
      m_page(page),
      m_print(add("printTree", tr("&Print…"), QKeySequence::Print, [this] { openPreview(false); })),
      m_printBranch(add("printBranch", tr("Print this branch…"), {}, [this] { openPreview(true); })),
      m_copyPicture(add("copyDiagram", tr("Copy the diagram as a picture"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, [this] {
          picture().copyToClipboard();
          emit m_files.noticed(tr("What is open in the diagram is on the clipboard, as a picture."));
      })) {
    const auto savePicture = [this] {
        picture().askToSave(m_page, [this](const Result<QString>& path) { Page::tellSaved(*m_page, path); });
    };
    const auto saveKey = [this] { m_files.exportAs("-key.txt", tr("Text files (*.txt)"), treeAsKey); };
    QMenu* menu = files.exportMenu();
    QAction* forPrograms = menu->insertSeparator(menu->actions().value(0));
    menu->insertActions(forPrograms,
                        {add("exportPages", tr("Poster or key as PDF or PNG…"), {}, [this] { openPreview(false); }),
                         add("exportDiagram", tr("Picture of the diagram…"), {}, savePicture),
                         add("exportKey", tr("Numbered key as text…"), {}, saveKey)});
    connect(&document.reader(), &BackgroundJob::runningChanged, this, [this](bool isReading) {
        for (QAction* action : {m_print, m_printBranch, m_copyPicture})
            action->setEnabled(!isReading);
    });
}

QAction* TreePrintActions::add(const QString& name, const QString& text, const QKeySequence& keys,
                               const std::function<void()>& run) {
    QAction* action = makeAction(name, text, keys, this);
    connect(action, &QAction::triggered, this, [this, run] {
        m_document.editor().collectTypedText();
        emit m_files.used();
        run();
    });
    return action;
}

QString TreePrintActions::title() const {
    const bool hasName = !m_document.path().isEmpty() && !m_document.isOwn();
    return hasName ? QFileInfo(m_document.path()).completeBaseName() : tr("Question tree");
}

Picture TreePrintActions::picture() const {
    return Diagram(m_document.tree(), m_diagram.top(), m_diagram.folds(),
                   {m_diagram.direction(), Diagram::Medium::Paper})
        .picture(title());
}

void TreePrintActions::openPreview(bool ofBranch) {
    const QuestionTree& tree = m_document.tree();
    const NodeId current = m_diagram.currentNode();
    const NodeId branch = tree[current].isQuestion() || current == tree.root() ? current : tree[current].parent;
    auto* preview = new TreePrintPreview({title(), tree, m_diagram.top(), m_diagram.folds()}, branch, ofBranch, m_page);
    preview->open();
}

} // namespace parlor

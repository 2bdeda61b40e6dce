#include "views/questions/TreeDocumentPage.h"

#include "views/common/controls/Controls.h"
#include "views/common/controls/Panel.h"
#include "views/questions/TreeFileActions.h"
#include "views/questions/files/DocumentStateBar.h"
#include "views/questions/workshop/WorkshopActions.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace parlor {

TreeDocumentPage::TreeDocumentPage(TreeDocument& document, LiveRound& round, QWidget* parent)
    : Page(parent), m_document(document), m_round(round), m_fileActions(new TreeFileActions(document, this)) {
    addToMenu(Menu::File, m_fileActions->menuActions());
    connect(m_fileActions, &TreeFileActions::used, this, &Page::clearNotice);
    connect(m_fileActions, &TreeFileActions::noticed, this, &Page::showNotice);
    connect(m_fileActions, &TreeFileActions::failed, this, &Page::showError);
    connect(&document.editor(), &TreeEditor::wasReset, this, &Page::clearNotice);
    addWorkshopActions();
    addUndoActions();
    addModeActions();
}

QString TreeDocumentPage::fileHelp() {
    return "\n\n" + WorkshopActions::help() + "\n\n" +
           tr("File > Earlier versions… shows your own tree as it was minutes, days or months ago, and brings "
              "any of those versions back.") +
           "\n\n" +
           tr("File > Open… also reads trees in JSON, YAML or XML, indented outlines, and plain lists whose questions "
              "end in “?”. If one comes out backwards, choose Edit > Swap every yes and no. For a broken file, Parlor "
              "offers a repair and shows each change first.");
}

void TreeDocumentPage::setContent(QLayout* content) {
    auto* holder = new QWidget;
    holder->setLayout(content);
    content->setContentsMargins({});
    content->setSpacing(Panel::spacing);
    QWidget* bar = makeReadingBar();
    auto* body = new QVBoxLayout;
    body->addWidget(bar);
    body->addWidget(new DocumentStateBar(m_document, *m_fileActions, this));
    body->addWidget(holder, 1);
    setBody(body);

    const auto showReading = [this, bar, holder](bool isReading) {
        bar->setVisible(isReading);
        holder->setEnabled(!isReading);
        if (!isReading && isVisible())
            setFocus();
    };
    connect(&m_document.reader(), &BackgroundJob::runningChanged, this, showReading);
    showReading(m_document.reader().isRunning());
}

void TreeDocumentPage::addWorkshopActions() {
    m_workshop = new WorkshopActions(m_document, *m_fileActions, this);
    addToMenu(Menu::File, QList<QAction*>{nullptr} + m_workshop->menuActions() + QList<QAction*>{nullptr});
    connect(m_workshop, &WorkshopActions::used, this, &Page::clearNotice);
    connect(m_workshop, &WorkshopActions::noticed, this, &Page::showNotice);
    connect(m_workshop, &WorkshopActions::failed, this, &Page::showError);
}

void TreeDocumentPage::addUndoActions() {
    QUndoStack* stack = &m_document.editor().undoStack();
    m_undo = stack->createUndoAction(this);
    m_undo->setObjectName("undo");
    m_undo->setShortcut(QKeySequence::Undo);
    m_undo->setIconText(tr("Undo"));
    m_redo = stack->createRedoAction(this);
    m_redo->setObjectName("redo");
    m_redo->setShortcuts(QKeySequence::Redo);
    m_redo->setIconText(tr("Redo"));
    for (const auto& [action, step] : {std::pair(m_undo, &QUndoStack::undo), std::pair(m_redo, &QUndoStack::redo)}) {
        action->setMenuRole(QAction::NoRole);
        // What is half typed must become a step before the stack moves.
        disconnect(action, &QAction::triggered, stack, nullptr);
        connect(action, &QAction::triggered, &m_document.editor(), &TreeEditor::collectTypedText);
        connect(action, &QAction::triggered, stack, step);
    }
    addToMenu(Menu::Edit, {m_undo, m_redo});
}

void TreeDocumentPage::addModeActions() {
    auto* group = new QActionGroup(this);
    m_modes = {makeAction("forgiving", tr("&Forgiving"), {}, group), makeAction("classic", tr("&Classic"), {}, group)};
    m_modes.first()->setToolTip(tr("Five replies, and a wrong one does not lose the game"));
    m_modes.last()->setToolTip(tr("Yes or no, straight down the tree"));
    for (QAction* mode : std::as_const(m_modes))
        mode->setCheckable(true);
    const auto follow = [this] { m_modes.at(m_round.isForgiving() ? 0 : 1)->setChecked(true); };
    connect(&m_round, &LiveRound::forgivingChanged, this, follow);
    connect(group, &QActionGroup::triggered, this,
            [this](const QAction* mode) { m_round.setForgiving(mode == m_modes.first()); });
    follow();
}

QWidget* TreeDocumentPage::makeReadingBar() {
    constexpr int steps = 100;
    auto* progress = new QProgressBar;
    progress->setObjectName("readingProgress");
    progress->setAccessibleName(tr("Reading the tree"));
    progress->setRange(0, steps);
    progress->setTextVisible(false);
    connect(&m_document.reader(), &BackgroundJob::progressed, progress,
            [progress](double fraction) { progress->setValue(qRound(steps * fraction)); });
    connect(&m_document.reader(), &BackgroundJob::runningChanged, progress, [progress] { progress->setValue(0); });
    QAction* cancel = makeAction("cancelReading", tr("Cancel"), Qt::Key_Escape, this);
    connect(cancel, &QAction::triggered, &m_document.reader(), &BackgroundJob::cancel);

    auto* row = new QHBoxLayout;
    row->setSpacing(Panel::spacing);
    QLabel* label = makeLabel(tr("Reading the tree…"));
    label->setWordWrap(false);
    row->addWidget(label);
    row->addWidget(progress, 1);
    row->addWidget(makeButton(cancel));
    auto* bar = new Panel;
    bar->addAction(cancel);
    bar->body()->addLayout(row);
    return bar;
}

} // namespace parlor

#include "models/questions/document/TreeDocument.h"

namespace parlor {

TreeDocument::TreeDocument(const QDir& folder, QObject* parent)
    : QObject(parent), m_folder(folder), m_own(folder), m_draft(folder) {
    connect(&m_editor, &TreeEditor::edited, this, &TreeDocument::noteStep);
    // Writing waits for this, since the stack counts a step only after the step's own signal.
    connect(&m_editor.undoStack(), &QUndoStack::indexChanged, this, [this] {
        m_writes.proceed();
        noteTitle();
    });
    connect(&m_reader, &BackgroundJob::runningChanged, this, [this](bool isRunning) {
        if (!isRunning && m_state == State::Recovering)
            setState(State::StandIn);
    });
}

TreeDocument::~TreeDocument() {
    // The stack signals while it is destroyed.
    m_editor.undoStack().disconnect(this);
}

QString TreeDocument::name() const {
    return path().isEmpty() ? tr("New tree") : QFileInfo(path()).fileName();
}

QString TreeDocument::title() const {
    const bool isAboutToBeSaved = m_writes.holds(Task::KeepSteps) && savesItself();
    return isModified() && !isAboutToBeSaved ? name() + QStringLiteral(" •") : name();
}

void TreeDocument::declineRescue() {
    if (m_state != State::OwnTreeLost)
        return;
    setState(State::Editing);
    // With no file, the next start would make the offer again.
    save();
}

void TreeDocument::keepSides() {
    if (m_state == State::SidesAssumed)
        setState(State::Editing);
}

void TreeDocument::save(TreeFile::Unseen unseen) {
    saveInTurn({}, unseen);
}

void TreeDocument::saveAs(const QString& path) {
    saveInTurn(QFileInfo(path).absoluteFilePath(), TreeFile::Unseen::BackUp);
}

bool TreeDocument::isSameFile(const QString& first, const QString& second) {
    // QFileInfo takes any two files that do not exist for the same.
    return first == second || (QFileInfo::exists(first) && QFileInfo(first) == QFileInfo(second));
}

void TreeDocument::setState(State state, const QString& subject) {
    if (m_state == state && m_subject == subject)
        return;
    m_state = state;
    m_subject = subject;
    emit stateChanged();
}

void TreeDocument::noteTitle() {
    if (const QString now = title(); std::exchange(m_signalledTitle, now) != now)
        emit titleChanged();
}

void TreeDocument::noteStep() {
    // What a read brings would take this step's place.
    stopOpening();
    if (m_state == State::Recovered || m_state == State::SidesAssumed)
        setState(State::Editing);
    if (m_writes.holds(Task::KeepSteps))
        return;
    m_writes.add(Task::KeepSteps, [this] {
        if (savesItself() && isModified())
            startSave(m_file, TreeFile::Unseen::Refuse);
        else
            keepDraft();
    });
}

void TreeDocument::saveInTurn(const QString& path, TreeFile::Unseen unseen) {
    stopOpening();
    m_writes.add(Task::Save, [this, path, unseen] {
        startSave(path.isEmpty() || path == m_file.path() ? m_file : TreeFile(path), unseen);
    });
    m_writes.proceed();
}

void TreeDocument::startSave(const TreeFile& file, TreeFile::Unseen unseen) {
    m_writes.write(
        [target = file, tree = tree(), own = m_own, unseen]() mutable {
            const SaveOutcome outcome =
                isSameFile(target.path(), own.path()) ? own.save(target, tree, unseen) : target.save(tree, unseen);
            return std::pair(target, outcome);
        },
        [this](const std::pair<TreeFile, SaveOutcome>& saved) { finishSave(saved.first, saved.second); });
    // Marked now, since steps that are taken meanwhile are not in this save.
    m_editor.undoStack().setClean();
}

void TreeDocument::finishSave(const TreeFile& file, const SaveOutcome& outcome) {
    if (outcome.isSaved()) {
        m_file = file;
        // A lesson on the starter tree is no answer to the offer.
        if (m_state != State::OwnTreeLost || !isOwn())
            setState(State::Editing);
        if (!isModified())
            m_draft.discard();
        noteTitle();
        emit fileUsed(path());
        if (!outcome.message.isEmpty())
            emit noticed(outcome.message);
        return;
    }
    m_editor.undoStack().resetClean();
    keepDraft();
    if (outcome.kind == SaveOutcome::Kind::Failed) {
        failSave(outcome.message);
        return;
    }
    m_writes.drop(Task::Open);
    setState(State::Conflict);
    noteTitle();
    emit changedOutside(outcome.message);
}

void TreeDocument::failSave(const QString& reason) {
    // Whoever asked for another tree took this one for saved.
    m_writes.drop(Task::Open);
    m_editor.undoStack().resetClean();
    noteTitle();
    emit failed(tr("%1 The tree is still unsaved; try Save As.").arg(reason));
}

void TreeDocument::keepDraft() {
    if (!isModified()) {
        m_draft.discard();
        return;
    }
    m_draft.hold();
    m_writes.write(
        [path = m_draft.path(), tree = tree(), original = m_file] { return TreeDraft::write(path, tree, original); },
        [this](const Status& written) {
            // For the person's own tree, the save that failed just before has said so.
            if (!written && !savesItself())
                emit failed(tr("A crash would lose your edits, so save soon. %1").arg(written.error()));
        });
}

} // namespace parlor

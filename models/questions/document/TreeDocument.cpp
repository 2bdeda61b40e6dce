#include "models/questions/document/TreeDocument.h"

#include "models/questions/document/NowOrLater.h"
#include "models/questions/tree/StarterTree.h"

namespace parlor {

TreeDocument::TreeDocument(const QDir& folder, QObject* parent) : QObject(parent), m_folder(folder), m_draft(folder) {
    connect(&m_editor, &TreeEditor::edited, this, &TreeDocument::noteStep);
    // Writing waits for this, since the stack counts a step only after the step's own signal.
    connect(&m_editor.undoStack(), &QUndoStack::indexChanged, this, [this] {
        writeWhatIsDue();
        emit changed();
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
    return isModified() && !m_autoSaveIsDue ? name() + QStringLiteral(" •") : name();
}

void TreeDocument::begin(const QString& path) {
    adopt(TreeFile(), starterTree());
    if (const std::optional<TreeDraft> draft = TreeDraft::findAbandoned(m_folder))
        recover(*draft);
    if (!m_recoveredPath)
        open(path);
}

bool TreeDocument::isRecovering(const QString& path) const {
    return m_recoveredPath && isSameFile(*m_recoveredPath, path);
}

void TreeDocument::open(const QString& path) {
    const QFileInfo file(path);
    whenSaved([this, file] {
        if (file.absoluteFilePath() == ownPath() && !file.exists()) {
            adopt(TreeFile(ownPath()), starterTree());
            return;
        }
        read(TreeFile(file.absoluteFilePath()), [this](const TreeFile& opened, ParsedTree parsed) {
            adopt(opened, std::move(parsed.tree));
            emit fileUsed(opened.path());
            if (!parsed.notice.isEmpty())
                emit noticed(parsed.notice);
        });
    });
}

void TreeDocument::openNew(QuestionTree tree) {
    whenSaved([this, tree = std::move(tree)] { adopt(TreeFile(), tree); });
}

void TreeDocument::graft(NodeId id, const QString& path) {
    read(TreeFile(path), [this, id](const TreeFile& file, const ParsedTree& parsed) {
        replace(id, parsed, tr("Graft %1").arg(QFileInfo(file.path()).fileName()));
    });
}

void TreeDocument::paste(NodeId id, const QString& text) {
    runNowOrLater(
        m_reader, text.size() <= quickTextSize, [text](JobControl& job) { return TreeFormat::parse(text, &job); },
        [this, id](const Result<ParsedTree>& parsed) {
            if (parsed)
                replace(id, *parsed, tr("Paste “%1”").arg(parsed->tree[parsed->tree.root()].text.left(40)));
            else
                emit failed(tr("The clipboard does not hold a tree. %1").arg(parsed.error()));
        });
}

void TreeDocument::save(TreeFile::Unseen unseen) {
    m_askedSave = SaveRequest{{}, unseen};
    writeWhatIsDue();
}

void TreeDocument::saveAs(const QString& path) {
    const QString fullPath = QFileInfo(path).absoluteFilePath();
    m_askedSave = SaveRequest{fullPath == this->path() ? QString() : fullPath, TreeFile::Unseen::BackUp};
    writeWhatIsDue();
}

void TreeDocument::discardDraft() {
    m_draft.discard();
}

void TreeDocument::whenSaved(const std::function<void()>& then) {
    if (isSaving())
        m_waitingForSave.push_back(then);
    else
        then();
}

bool TreeDocument::isSameFile(const QString& first, const QString& second) {
    // QFileInfo takes any two files that do not exist for the same.
    return first == second || (QFileInfo::exists(first) && QFileInfo(first) == QFileInfo(second));
}

void TreeDocument::recover(const TreeDraft& draft) {
    const TreeFile original = draft.original();
    read(TreeFile(draft.path()), [this, draft, original](const TreeFile&, ParsedTree parsed) {
        adopt(original, std::move(parsed.tree));
        m_draft = draft;
        m_editor.undoStack().resetClean();
        noteStep();
        m_recoveredPath = original.path();
        writeWhatIsDue();
        emit changed();
        emit noticed(tr("Unsaved edits of “%1” have been recovered.").arg(name()));
    });
    if (m_reader.isRunning())
        m_recoveredPath = original.path();
}

void TreeDocument::read(const TreeFile& file, const std::function<void(const TreeFile&, ParsedTree)>& done) {
    const QFileInfo info(file.path());
    runNowOrLater(
        m_reader, !info.exists() || (info.isFile() && info.size() <= quickTextSize),
        [source = file](JobControl& control) mutable {
            Result<ParsedTree> parsed = source.read(&control);
            return std::pair(source, std::move(parsed));
        },
        [this, done](std::pair<TreeFile, Result<ParsedTree>> outcome) {
            if (outcome.second)
                done(outcome.first, std::move(*outcome.second));
            else
                emit failed(outcome.second.error());
        });
}

void TreeDocument::adopt(TreeFile file, QuestionTree tree) {
    m_reader.cancel();
    m_draft.discard();
    m_recoveredPath.reset();
    m_isInConflict = false;
    m_file = std::move(file);
    m_editor.reset(std::move(tree));
    emit changed();
}

void TreeDocument::replace(NodeId id, const ParsedTree& other, const QString& stepName) {
    if (const Status replaced = m_editor.replace(id, other.tree, stepName); !replaced)
        emit failed(replaced.error());
    else if (!other.notice.isEmpty())
        emit noticed(other.notice);
}

void TreeDocument::noteStep() {
    // What a read brings would take this step's place.
    m_reader.cancel();
    m_recoveredPath.reset();
    m_autoSaveIsDue = isOwn() && !m_isInConflict;
    m_draftIsDue = true;
}

void TreeDocument::writeWhatIsDue() {
    if (isSaving())
        return;
    if (m_askedSave || m_autoSaveIsDue) {
        m_autoSaveIsDue = false;
        startSave(std::exchange(m_askedSave, std::nullopt).value_or(SaveRequest{}));
    } else if (std::exchange(m_draftIsDue, false) && isModified()) {
        startDraft();
    } else {
        if (!isModified())
            m_draft.discard();
        for (const auto& then : std::exchange(m_waitingForSave, {}))
            whenSaved(then);
    }
}

void TreeDocument::startSave(const SaveRequest& request) {
    m_writer.start(
        [file = request.newPath.isEmpty() ? m_file : TreeFile(request.newPath), tree = tree(),
         unseen = request.unseen](JobControl&) mutable {
            const SaveOutcome outcome = file.save(tree, unseen);
            return std::pair(file, outcome);
        },
        [this](const std::pair<TreeFile, SaveOutcome>& saved) { finishSave(saved.first, saved.second); });
    // Marked now, since steps that are taken meanwhile are not in this save.
    m_editor.undoStack().setClean();
}

void TreeDocument::finishSave(const TreeFile& file, const SaveOutcome& outcome) {
    m_draftIsDue = true;
    if (outcome.isSaved()) {
        m_file = file;
        m_isInConflict = false;
        emit fileUsed(path());
        if (!outcome.message.isEmpty())
            emit noticed(outcome.message);
    } else {
        m_editor.undoStack().resetClean();
        m_isInConflict = m_isInConflict || outcome.kind == SaveOutcome::Kind::ChangedOutside;
    }
    m_autoSaveIsDue = m_autoSaveIsDue && isOwn() && !m_isInConflict;
    if (outcome.kind == SaveOutcome::Kind::ChangedOutside)
        emit changedOutside(outcome.message);
    else if (outcome.kind == SaveOutcome::Kind::Failed)
        emit failed(tr("%1 The tree is still unsaved; try Save As.").arg(outcome.message));
    writeWhatIsDue();
    emit changed();
}

void TreeDocument::startDraft() {
    m_draft.hold();
    m_writer.start([path = m_draft.path(), tree = tree(),
                    original = m_file](JobControl&) { return TreeDraft::write(path, tree, original); },
                   [this](const Status& written) {
                       // For the person's own tree, the save that failed just before has said so.
                       if (!written && !isOwn())
                           emit failed(tr("A crash would lose your edits, so save soon. %1").arg(written.error()));
                       writeWhatIsDue();
                   });
}

} // namespace parlor

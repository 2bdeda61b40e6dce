#pragma once

#include "models/questions/document/TreeDraft.h"
#include "models/questions/document/TreeEditor.h"
#include "models/questions/document/WriteQueue.h"
#include "models/questions/history/OwnTree.h"

namespace parlor {

/// The open tree with its file. The person's own tree is saved after every step; any other waits for save(), and until
/// then is kept as a draft. Saves, and long reads, run in the background, but a file is never opened while another is
/// being written: opening waits for the writes, and a step or a save ends the opening.
class TreeDocument : public QObject {
    Q_OBJECT

public:
    enum class State {
        StandIn,      ///< no file could be opened at the start, and the starter tree stands in
        Recovering,   ///< the edits that a crash left unsaved are being read
        Recovered,    ///< those edits are open, and untouched
        SidesAssumed, ///< the file does not say which side is yes, and the tree is untouched
        Editing,
        OwnTreeLost, ///< its file was damaged or missing; it has begun anew, and rescue() is on offer
        Conflict,    ///< another program has changed the file, so nothing is saved unasked
    };

    /// `folder` holds the person's own tree, its versions and the drafts.
    explicit TreeDocument(const QDir& folder, QObject* parent = nullptr);
    ~TreeDocument() override;

    State state() const { return m_state; }
    TreeEditor& editor() { return m_editor; }
    const QuestionTree& tree() const { return m_editor.tree(); }
    /// Empty for a new tree.
    const QString& path() const { return m_file.path(); }
    const TreeFile& file() const { return m_file; }
    const QDir& folder() const { return m_folder; }
    QString ownPath() const { return m_own.path(); }
    bool isOwn() const { return isSameFile(path(), ownPath()); }
    /// Whether that file holds the open tree or the person's own.
    bool isKeptIn(const QString& file) const { return isSameFile(file, path()) || isSameFile(file, ownPath()); }
    /// The file's name, with a dot behind it while there are unsaved edits.
    QString title() const;
    QString name() const;
    bool isModified() const { return !m_editor.undoStack().isClean(); }

    /// Opens the edits that a crash left unsaved, else the file at `path`. Until that has worked, the starter tree is
    /// open.
    void begin(const QString& path);
    /// Whether the tree is, or is about to be, the recovered edits of that file.
    bool isRecovering(const QString& path) const;
    /// The starter tree stands in while the person has none of their own.
    void openOwn() { open(ownPath()); }
    /// A failure leaves the open tree as it is; repairOffered() follows it where the file can be mended.
    void open(const QString& path);
    /// The repaired tree counts as unsaved.
    void openRepaired(const RepairOffer& offer);
    /// Ends the state SidesAssumed.
    void keepSides();
    /// Whether open() would go by the name alone, and signal tableOpened().
    static bool isTableName(const QString& path);
    void openNew(QuestionTree tree);
    /// The same for a tree that took work to make, and so counts as unsaved.
    void openBuilt(QuestionTree tree);
    /// Puts the tree in a file, or in a text, in the place of a node.
    void graft(NodeId id, const QString& path);
    void paste(NodeId id, const QString& text);
    /// Shows the progress of the reads above, and cancels them.
    BackgroundJob& reader() { return m_reader; }

    /// Of the person's own tree, the newest first.
    QList<TreeVersion> versions() const { return m_own.versions(); }
    /// Opens the person's own tree, if another is open, and puts the version in its place as one step.
    void restore(const TreeVersion& version);
    /// The newest whole version, in the state OwnTreeLost.
    TreeVersion rescue() const { return TreeVersion::of(QFileInfo(m_subject)).value_or(TreeVersion()); }
    /// In that state, the name that the damaged file has now; empty if the file was missing.
    const QString& setAside() const { return m_setAside; }
    void declineRescue();

    /// Only if the file needs no name.
    void save(TreeFile::Unseen unseen = TreeFile::Unseen::Refuse);
    /// Whatever another file of that name holds is backed up first.
    void saveAs(const QString& path);
    /// Gives up the unsaved edits: they will not come back at the next start.
    void discardDraft() { m_draft.discard(); }
    bool isSaving() const { return m_writes.isBusy(); }
    /// Calls `then` once all that is due has been written, or has failed; not if `context` has gone by then.
    void whenSaved(const QObject* context, const std::function<void()>& then) { m_writes.whenIdle(context, then); }

signals:
    /// The name or the modified mark has changed. The editor tells of changes to the tree.
    void titleChanged();
    void stateChanged();
    /// A file has been opened or saved.
    void fileUsed(const QString& path);
    void noticed(const QString& message);
    void failed(const QString& message);
    /// A save has found that another program changed the file.
    void changedOutside(const QString& message);
    /// The file to be opened is a table. The open tree is as it was.
    void tableOpened(const QString& path);
    /// The text to be pasted is a table. The open tree is as it was.
    void tablePasted(const QString& text);
    void repairOffered(const parlor::RepairOffer& offer);

private:
    using Task = WriteQueue::Task;

    static bool isSameFile(const QString& first, const QString& second);
    void setState(State state, const QString& subject = {});
    void noteTitle();

    // TreeDocumentOpening.cpp
    void openInTurn(const std::function<void()>& opening);
    void stopOpening();
    void read(const QString& path, const std::function<void(const TreeFile&, Result<ParsedTree>)>& done);
    void refuse(const TreeFile& file, const QString& fault);
    void markUnsaved();
    void readOwn(const std::function<void()>& then);
    void recover(const TreeDraft& draft, const QString& otherwise);
    void adopt(TreeFile file, ParsedTree parsed, State state = State::Editing, const QString& subject = {});
    void replace(NodeId id, const Result<ParsedTree>& other, const QString& stepName);

    bool savesItself() const { return isOwn() && m_state != State::Conflict; }
    void noteStep();
    void saveInTurn(const QString& path, TreeFile::Unseen unseen);
    void startSave(const TreeFile& file, TreeFile::Unseen unseen);
    void finishSave(const TreeFile& file, const SaveOutcome& outcome);
    void failSave(const QString& reason);
    void keepDraft();

    QDir m_folder;
    OwnTree m_own;
    TreeEditor m_editor;
    TreeFile m_file;
    TreeDraft m_draft;
    QString m_signalledTitle;
    State m_state = State::StandIn;
    QString m_subject; ///< the file that the state is about: the one being recovered, or the version on offer
    QString m_setAside;
    BackgroundJob m_reader{[this](const QString& reason) { emit failed(reason); }};
    WriteQueue m_writes{[this](const QString& reason) { failSave(reason); }};
};

} // namespace parlor

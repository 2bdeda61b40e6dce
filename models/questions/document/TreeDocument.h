#pragma once

#include "models/common/BackgroundJob.h"
#include "models/questions/document/TreeDraft.h"
#include "models/questions/document/TreeEditor.h"

namespace parlor {

/// The open tree with its file. The person's own tree is saved after every step; any other waits for save(), and until
/// then is kept as a draft. Saves, and long reads, run in the background.
class TreeDocument : public QObject {
    Q_OBJECT

public:
    /// `folder` holds the person's own tree and the drafts.
    explicit TreeDocument(const QDir& folder, QObject* parent = nullptr);
    ~TreeDocument() override;

    TreeEditor& editor() { return m_editor; }
    const QuestionTree& tree() const { return m_editor.tree(); }
    /// Empty for a new tree.
    const QString& path() const { return m_file.path(); }
    const QDir& folder() const { return m_folder; }
    QString ownPath() const { return m_folder.absoluteFilePath("questions.txt"); }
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
    /// A failure leaves the open tree as it is.
    void open(const QString& path);
    void openNew(QuestionTree tree);
    /// Puts the tree in a file, or in a text, in the place of a node.
    void graft(NodeId id, const QString& path);
    void paste(NodeId id, const QString& text);
    /// Shows the progress of the reads above, and cancels them.
    BackgroundJob& reader() { return m_reader; }

    /// Only with a path().
    void save(TreeFile::Unseen unseen = TreeFile::Unseen::Refuse);
    /// Whatever another file of that name holds is backed up first.
    void saveAs(const QString& path);
    /// Gives up the unsaved edits: they will not come back at the next start.
    void discardDraft();
    bool isSaving() const { return m_writer.isRunning(); }
    /// Calls `then` once all that is due has been written, or has failed.
    void whenSaved(const std::function<void()>& then);

signals:
    /// The name, the modified mark or the tree has changed.
    void changed();
    /// A file has been opened or saved.
    void fileUsed(const QString& path);
    void noticed(const QString& message);
    void failed(const QString& message);
    /// A save has found that another program changed the file.
    void changedOutside(const QString& message);

private:
    struct SaveRequest {
        QString newPath; ///< empty for the document's own
        TreeFile::Unseen unseen = TreeFile::Unseen::Refuse;
    };

    static bool isSameFile(const QString& first, const QString& second);
    void recover(const TreeDraft& draft);
    void read(const TreeFile& file, const std::function<void(const TreeFile&, ParsedTree)>& done);
    void adopt(TreeFile file, QuestionTree tree);
    void replace(NodeId id, const ParsedTree& other, const QString& stepName);
    void noteStep();
    void writeWhatIsDue();
    void startSave(const SaveRequest& request);
    void finishSave(const TreeFile& file, const SaveOutcome& outcome);
    void startDraft();

    QDir m_folder;
    TreeEditor m_editor;
    TreeFile m_file;
    TreeDraft m_draft;
    std::optional<QString> m_recoveredPath;
    std::optional<SaveRequest> m_askedSave;
    std::vector<std::function<void()>> m_waitingForSave;
    bool m_autoSaveIsDue = false;
    bool m_draftIsDue = false;
    bool m_isInConflict = false;
    BackgroundJob m_reader{[this](const QString& reason) { emit failed(reason); }};
    BackgroundJob m_writer{[this](const QString& reason) { finishSave(m_file, {SaveOutcome::Kind::Failed, reason}); }};
};

} // namespace parlor

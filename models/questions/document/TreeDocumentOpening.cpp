#include "models/questions/document/NowOrLater.h"
#include "models/questions/document/TreeDocument.h"
#include "models/questions/tree/StarterTree.h"

// The half of TreeDocument that brings a tree in.

namespace parlor {

namespace {

/// The other forms and a repair take many times as long as tagged lines.
constexpr qint64 quickSizeOfAnyForm = quickTextSize / 32;

bool isQuickToRead(const QString& path) {
    const QFileInfo info(path);
    return !info.exists() ||
           (info.isFile() && info.size() <= (info.suffix() == "txt" ? quickTextSize : quickSizeOfAnyForm));
}

} // namespace

void TreeDocument::begin(const QString& path) {
    adopt(TreeFile(), {starterTree(), {}}, State::StandIn);
    if (const std::optional<TreeDraft> draft = TreeDraft::findAbandoned(m_folder))
        recover(*draft, path);
    else
        open(path);
}

bool TreeDocument::isRecovering(const QString& path) const {
    return (m_state == State::Recovering || m_state == State::Recovered) && isSameFile(m_subject, path);
}

void TreeDocument::open(const QString& path) {
    const QString fullPath = QFileInfo(path).absoluteFilePath();
    if (isTableName(fullPath)) {
        emit tableOpened(fullPath);
    } else if (isSameFile(fullPath, ownPath())) {
        openInTurn([this] { readOwn([] {}); });
    } else {
        openInTurn([this, fullPath] {
            read(fullPath, [this](const TreeFile& file, Result<ParsedTree> parsed) {
                if (!parsed) {
                    refuse(file, parsed.error());
                    return;
                }
                const State state = parsed->sidesAreAssumed ? State::SidesAssumed : State::Editing;
                adopt(file, std::move(*parsed), state, file.path());
                emit fileUsed(file.path());
            });
        });
    }
}

void TreeDocument::refuse(const TreeFile& file, const QString& fault) {
    if (file.origin() == TreeFile::Origin::Table) {
        emit tableOpened(file.path());
        return;
    }
    emit failed(fault);
    const QFileInfo info(file.path());
    if (!info.isFile())
        return;
    runNowOrLater(
        m_reader, info.size() <= quickSizeOfAnyForm,
        [broken = file, fault](JobControl& control) mutable -> std::optional<RepairOffer> {
            Result<RepairedTree> repaired = broken.repair(&control);
            if (!repaired)
                return std::nullopt;
            return RepairOffer{broken, fault.mid(fault.indexOf(": ", broken.path().size()) + 2), std::move(*repaired)};
        },
        [this](const std::optional<RepairOffer>& offer) {
            if (offer)
                emit repairOffered(*offer);
        });
}

void TreeDocument::openRepaired(const RepairOffer& offer) {
    openInTurn([this, offer] {
        adopt(offer.file, offer.repaired.parsed);
        markUnsaved();
        emit fileUsed(path());
    });
}

void TreeDocument::markUnsaved() {
    m_editor.undoStack().resetClean();
    noteStep();
    m_writes.proceed();
    noteTitle();
}

bool TreeDocument::isTableName(const QString& path) {
    return QStringList{"csv", "tsv", "tab"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

void TreeDocument::openNew(QuestionTree tree) {
    openInTurn([this, tree = std::move(tree)] { adopt(TreeFile(), {tree, {}}); });
}

void TreeDocument::openBuilt(QuestionTree tree) {
    openInTurn([this, tree = std::move(tree)] {
        adopt(TreeFile(), {tree, {}});
        markUnsaved();
    });
}

void TreeDocument::graft(NodeId id, const QString& path) {
    stopOpening();
    read(path, [this, id](const TreeFile& file, const Result<ParsedTree>& parsed) {
        replace(id, parsed, tr("Graft %1").arg(QFileInfo(file.path()).fileName()));
    });
}

void TreeDocument::paste(NodeId id, const QString& text) {
    stopOpening();
    runNowOrLater(
        m_reader, text.size() <= quickSizeOfAnyForm,
        [text](JobControl& job) { return std::pair(TreeFormat::formOf(text), TreeFormat::parse(text, &job)); },
        [this, id, text](const std::pair<TreeForm, Result<ParsedTree>>& outcome) {
            const auto& [form, parsed] = outcome;
            if (parsed)
                replace(id, parsed, tr("Paste “%1”").arg(parsed->tree[parsed->tree.root()].text.left(40)));
            else if (form == TreeForm::Table)
                emit tablePasted(text);
            else
                emit failed(tr("The clipboard does not hold a tree. %1").arg(parsed.error()));
        });
}

void TreeDocument::restore(const TreeVersion& version) {
    stopOpening();
    // Read first: opening the own tree can add a version, and thin this one out.
    read(version.path, [this](const TreeFile&, const Result<ParsedTree>& parsed) {
        const auto putBack = [this, parsed] {
            if (parsed && m_state == State::OwnTreeLost)
                setState(State::Editing);
            replace(tree().root(), parsed, tr("Restore an earlier version"));
        };
        if (isOwn() || !parsed)
            putBack();
        else
            openInTurn([this, putBack] { readOwn(putBack); });
    });
}

void TreeDocument::openInTurn(const std::function<void()>& opening) {
    stopOpening();
    m_writes.add(Task::Open, opening);
    m_writes.proceed();
}

void TreeDocument::stopOpening() {
    m_writes.drop(Task::Open);
    m_reader.cancel();
}

void TreeDocument::read(const QString& path, const std::function<void(const TreeFile&, Result<ParsedTree>)>& done) {
    runNowOrLater(
        m_reader, isQuickToRead(path),
        [file = TreeFile(path)](JobControl& control) mutable {
            Result<ParsedTree> parsed = file.read(&control);
            return std::pair(file, std::move(parsed));
        },
        [done](std::pair<TreeFile, Result<ParsedTree>> outcome) { done(outcome.first, std::move(outcome.second)); });
}

void TreeDocument::readOwn(const std::function<void()>& then) {
    runNowOrLater(
        m_reader, m_own.bytesToOpen() <= quickTextSize, [own = m_own](JobControl& job) { return own.open(job); },
        [this, then](Result<OwnTree::Opened> opened) {
            if (!opened) {
                emit failed(opened.error());
                return;
            }
            m_setAside = opened->setAside;
            adopt(opened->file, std::move(opened->parsed), opened->rescue ? State::OwnTreeLost : State::Editing,
                  opened->rescue.value_or(TreeVersion()).path);
            // With a version on offer, the state says it.
            if (!m_setAside.isEmpty() && !opened->rescue) {
                emit failed(OwnTree::tr("Your own tree is damaged, and has been set aside as %1. %2")
                                .arg(m_setAside, opened->damage));
            }
            then();
        });
}

void TreeDocument::recover(const TreeDraft& draft, const QString& otherwise) {
    const TreeFile original = draft.original();
    setState(State::Recovering, original.path());
    read(draft.path(), [this, draft, original, otherwise](const TreeFile&, Result<ParsedTree> parsed) {
        if (!parsed) {
            setState(State::StandIn);
            emit failed(tr("The edits that were left unsaved are damaged, and have been set aside as %1. %2")
                            .arg(QFileInfo(draft.setAside()).fileName(), parsed.error()));
            open(otherwise);
            return;
        }
        adopt(original, {std::move(parsed->tree), {}});
        m_draft = draft;
        markUnsaved();
        setState(State::Recovered, original.path());
        emit noticed(tr("Unsaved edits of “%1” have been recovered.").arg(name()));
    });
}

void TreeDocument::adopt(TreeFile file, ParsedTree parsed, State state, const QString& subject) {
    m_reader.cancel();
    m_draft.discard();
    m_file = std::move(file);
    setState(state, subject);
    m_editor.reset(std::move(parsed.tree));
    noteTitle();
    if (!parsed.notice.isEmpty())
        emit noticed(parsed.notice);
}

void TreeDocument::replace(NodeId id, const Result<ParsedTree>& other, const QString& stepName) {
    if (const Status replaced = other ? m_editor.replace(id, other->tree, stepName) : other.failure(); !replaced)
        emit failed(replaced.error());
    else if (other->sidesAreAssumed)
        emit noticed(
            (other->notice + u' ' + tr("What came in does not say which side is yes, so check its sides.")).trimmed());
    else if (!other->notice.isEmpty())
        emit noticed(other->notice);
}

} // namespace parlor

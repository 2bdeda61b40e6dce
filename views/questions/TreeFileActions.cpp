#include "views/questions/TreeFileActions.h"

#include "models/common/SafeSave.h"
#include "models/questions/files/TreeExport.h"
#include "models/questions/tree/StarterTree.h"
#include "views/common/Dialogs.h"
#include "views/common/controls/Controls.h"
#include "views/questions/files/RepairDialog.h"
#include "views/questions/files/VersionsDialog.h"
#include "views/questions/workshop/NewTreeDialog.h"

namespace parlor {

TreeFileActions::TreeFileActions(TreeDocument& document, QWidget* page)
    : QObject(page),
      m_document(document),
      m_page(page),
      m_recent(new QMenu(tr("Open &recent"), page)),
      m_export(new QMenu(tr("&Export"), page)) {
    m_recent->setObjectName("recentFiles");
    m_export->setObjectName("exportMenu");
    m_export->addActions({
        add("exportDot", tr("Graphviz DOT…"), {},
            [this] { exportAs(".dot", tr("Graphviz files (*.dot *.gv)"), treeAsDot); }),
        add("exportOutline", tr("Outline…"), {},
            [this] { exportAs("-outline.txt", tr("Text files (*.txt)"), treeAsOutline); }),
        add("exportJson", tr("JSON…"), {}, [this] { exportAs(".json", tr("JSON files (*.json)"), treeAsJson); }),
    });
    const QList<QAction*> writing{
        add("saveTree", tr("&Save"), QKeySequence::Save, [this] { save(); }),
        add("saveTreeAs", tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { saveAs(); }),
        m_export->menuAction(),
    };
    m_actions = {
        add("newTree", tr("&New tree…"), QKeySequence::New, [this] { chooseNewTree(); }),
        add("openTree", tr("&Open…"), QKeySequence::Open,
            [this] {
                chooseFileToOpen(m_page, tr("Open a tree"),
                                 tr("Trees and tables (*.txt *.json *.yaml *.yml *.xml *.csv *.tsv);;All files (*)"),
                                 [this](const QString& path) { open(path); });
            }),
        m_recent->menuAction(),
        add("openOwnTree", tr("Open &my own tree"), {}, [this] { open(m_document.ownPath()); }),
        add("earlierVersions", tr("Earlier versions…"), {}, [this] { showVersions(); }),
        nullptr,
    };
    m_actions += writing;

    // During a long read the person could not tell which tree they are saving.
    const auto followReading = [writing](bool isReading) {
        for (QAction* action : writing)
            action->setEnabled(!isReading);
    };
    connect(&document.reader(), &BackgroundJob::runningChanged, this, followReading);
    followReading(document.reader().isRunning());
}

QString TreeFileActions::readableFilter() {
    return tr("Trees (*.txt *.json *.yaml *.yml *.xml);;All files (*)");
}

void TreeFileActions::setRecentFiles(const QStringList& paths) {
    // Deleted later, since this may run while one of them is being triggered.
    for (QAction* old : m_recent->actions()) {
        m_recent->removeAction(old);
        old->deleteLater();
    }
    for (const QString& path : paths) {
        const QString name = "recent" + QString::number(m_recent->actions().size() + 1);
        m_recent->addAction(
            add(name, QDir::toNativeSeparators(path).replace('&', "&&"), {}, [this, path] { open(path); }));
    }
    m_recent->menuAction()->setEnabled(!paths.isEmpty());
}

void TreeFileActions::open(const QString& path) {
    // A table has a preview to pass before it takes the tree's place.
    if (TreeDocument::isTableName(path))
        m_document.open(path);
    else
        whenSafe([this, path] { m_document.open(path); });
}

void TreeFileActions::whenSafe(const std::function<void()>& then) {
    m_document.editor().collectTypedText();
    m_document.whenSaved(this, [this, then] {
        if (!m_document.isModified()) {
            then();
            return;
        }
        askToChoose(m_page, tr("Save the changes to “%1”?").arg(m_document.name()),
                    tr("If you do not, they will be lost."),
                    {{"save", tr("&Save"), QMessageBox::AcceptRole, [this, then] { save(then); }},
                     {"discard", tr("&Discard"), QMessageBox::DestructiveRole, then}});
    });
}

void TreeFileActions::resolveConflict() {
    askToChoose(m_page, tr("Another program has changed “%1”.").arg(m_document.name()),
                tr("If you overwrite it, the other version is kept as a backup."),
                {{"saveElsewhere", tr("Save &as…"), QMessageBox::AcceptRole, [this] { saveAs(); }},
                 {"overwrite", tr("&Overwrite"), QMessageBox::ActionRole,
                  [this] { m_document.save(TreeFile::Unseen::BackUp); }},
                 {"reload", tr("&Discard my changes"), QMessageBox::DestructiveRole, [this] {
                      emit used();
                      m_document.open(m_document.path());
                  }}});
}

void TreeFileActions::offerRepair(const RepairOffer& offer) {
    auto* dialog = new RepairDialog(offer, m_page);
    connect(dialog, &QDialog::accepted, this,
            [this, offer] { whenSafe([this, offer] { m_document.openRepaired(offer); }); });
    dialog->open();
}

void TreeFileActions::restore(const TreeVersion& version) {
    emit used();
    if (m_document.isOwn())
        m_document.restore(version);
    else
        whenSafe([this, version] { m_document.restore(version); });
}

QAction* TreeFileActions::add(const QString& name, const QString& text, const QKeySequence& keys,
                              const std::function<void()>& run) {
    QAction* action = makeAction(name, text, keys, this);
    connect(action, &QAction::triggered, this, [this, run] {
        m_document.editor().collectTypedText();
        emit used();
        run();
    });
    return action;
}

void TreeFileActions::chooseNewTree() {
    const auto begin = [this](const QuestionTree& tree) { whenSafe([this, tree] { m_document.openNew(tree); }); };
    auto* dialog = new NewTreeDialog(
        {{"starter", tr("&Everyday things"), QMessageBox::AcceptRole, [begin] { begin(starterTree()); }},
         {"single", tr("&Only “computer”"), QMessageBox::ActionRole, [begin] { begin(QuestionTree()); }},
         {"fromWorld", tr("From the &World…"), QMessageBox::ActionRole, [this] { emit worldWanted(); }},
         {"fromTable", tr("From a &table…"), QMessageBox::ActionRole, [this] { emit tableWanted(); }}},
        m_page);
    dialog->open();
}

void TreeFileActions::showVersions() {
    m_document.whenSaved(this, [this] {
        const QList<TreeVersion> versions = m_document.versions();
        if (versions.isEmpty()) {
            emit noticed(tr("Your own tree has no earlier versions yet. Each lesson and each edit makes one."));
            return;
        }
        auto* dialog = new VersionsDialog(versions, m_document.tree(), m_page);
        connect(dialog, &VersionsDialog::restoreWanted, this, &TreeFileActions::restore);
        dialog->open();
    });
}

void TreeFileActions::save(const std::function<void()>& then) {
    if (m_document.file().needsName()) {
        saveAs(then);
        return;
    }
    m_document.save();
    afterSave(then);
}

void TreeFileActions::saveAs(const std::function<void()>& then) {
    const TreeFile& file = m_document.file();
    const bool isImported = file.needsName() && !file.path().isEmpty();
    chooseFileToSave(m_page, tr("Save the tree"), isImported ? file.freeNameBeside() : suggestedPath(".txt"),
                     tr("Question trees (*.txt);;All files (*)"), [this, then](const QString& path) {
                         emit used();
                         m_document.saveAs(path);
                         afterSave(then);
                     });
}

void TreeFileActions::afterSave(const std::function<void()>& then) {
    m_document.whenSaved(this, [this, then] {
        if (then && !m_document.isModified())
            then();
    });
}

void TreeFileActions::exportAs(const QString& suffix, const QString& filter, QByteArray (*write)(const QuestionTree&)) {
    chooseFileToSave(m_page, tr("Export the tree"), suggestedPath(suffix), filter, [this, write](const QString& path) {
        if (m_document.isKeptIn(path)) {
            emit failed(tr("An export does not replace the tree's file, so choose another name."));
            return;
        }
        m_exporter.start(
            [tree = m_document.tree(), write, path](JobControl&) { return SafeSave::save(path, write(tree)); },
            [this, path](const Status& saved) {
                if (saved)
                    emit noticed(tr("The tree is exported to %1.").arg(QDir::toNativeSeparators(path)));
                else
                    emit failed(saved.error());
            });
    });
}

QString TreeFileActions::suggestedPath(const QString& suffix) const {
    if (m_document.path().isEmpty() || m_document.isOwn())
        return "questions" + suffix;
    const QFileInfo file(m_document.path());
    return file.dir().filePath(file.completeBaseName() + suffix);
}

} // namespace parlor

#include "app/games/QuestionsWiring.h"

#include "app/Profile.h"
#include "views/questions/TreeFileActions.h"
#include "views/questions/editor/TreePage.h"
#include "views/questions/play/QuestionsPage.h"

#include <QScopedValueRollback>

namespace parlor {

namespace {

constexpr const char* questionsGameKey = "questions";
constexpr const char* forgivingSetting = "questions/forgiving";
constexpr const char* recentTreesSetting = "questions/recentFiles";
constexpr const char* unfinishedRoundSetting = "questions/round";
constexpr int mostRecentTrees = 8;

} // namespace

QuestionsWiring::QuestionsWiring(Profile& profile) : Wiring(profile) {}

QuestionsWiring::~QuestionsWiring() = default;

Page* QuestionsWiring::createPage(const QString& key) {
    const bool isFirst = !m_document;
    if (isFirst)
        createModels();
    TreeDocumentPage* page = nullptr;
    if (key == "tree") {
        page = m_treePage = new TreePage(*m_document, *m_round);
    } else {
        page = m_questionsPage = new QuestionsPage(*m_document, *m_round);
        connect(m_questionsPage, &QuestionsPage::nodeWanted, this, [this](NodeId id) {
            emit pageWanted("tree");
            m_treePage->reveal(id);
        });
        showScore();
    }
    page->fileActions().setRecentFiles(profile().settings().value(recentTreesSetting).toStringList());
    if (isFirst)
        openFirstTree();
    return page;
}

bool QuestionsWiring::mayClose(const std::function<void()>& closeAgain) {
    if (!m_document || m_closingIsAgreed)
        return true;
    m_document->editor().collectTypedText();
    if (!m_document->isModified() && !m_document->isSaving())
        return true;
    TreeDocumentPage* page = m_document->isModified() ? bringToFront() : frontPage();
    page->fileActions().whenSafe([this, closeAgain] {
        m_document->discardDraft();
        const QScopedValueRollback agreed(m_closingIsAgreed, true);
        closeAgain();
    });
    return false;
}

void QuestionsWiring::openFile(const QString& path) {
    if (m_document->isRecovering(path))
        return;
    // At the start, the window must be up before a question can stand over it.
    const Qt::ConnectionType when = m_document->isModified() ? Qt::QueuedConnection : Qt::DirectConnection;
    QMetaObject::invokeMethod(this, [this, path] { bringToFront()->fileActions().open(path); }, when);
}

void QuestionsWiring::createModels() {
    QSettings* settings = &profile().settings();
    m_document = std::make_unique<TreeDocument>(profile().folder());
    m_round = std::make_unique<LiveRound>(*m_document, [this] { return profile().records().rememberedReplies(); });
    m_round->setForgiving(settings->value(forgivingSetting, true).toBool());
    m_round->setUnfinishedRound(settings->value(unfinishedRoundSetting).toMap());
    connect(m_round.get(), &LiveRound::forgivingChanged, this,
            [settings](bool isForgiving) { settings->setValue(forgivingSetting, isForgiving); });
    connect(m_round.get(), &LiveRound::changed, this, [this, settings] {
        if (const QVariantMap round = m_round->unfinishedRound(); !round.isEmpty())
            settings->setValue(unfinishedRoundSetting, round);
        else if (!m_round->isThinking())
            settings->remove(unfinishedRoundSetting);
    });

    connect(m_document.get(), &TreeDocument::fileUsed, this, &QuestionsWiring::noteRecentFile);
    connect(m_document.get(), &TreeDocument::noticed, this,
            [this](const QString& text) { frontPage()->showNotice(text); });
    connect(m_document.get(), &TreeDocument::failed, this,
            [this](const QString& text) { frontPage()->showError(text); });
    connect(m_document.get(), &TreeDocument::changedOutside, this, [this](const QString& text) {
        bringToFront()->showError(text);
        frontPage()->fileActions().resolveConflict(text);
    });
    connectRecords();
}

void QuestionsWiring::connectRecords() {
    Records* records = &profile().records();
    connect(m_round.get(), &LiveRound::repliesLearned, records, &Records::remember);
    connect(m_round.get(), &LiveRound::finished, this,
            [this, records](const QString& object, bool personWon, bool startedBelowTheRoot) {
                const PlayerResult result{profile().person(), personWon ? Outcome::Win : Outcome::Loss,
                                          static_cast<double>(m_round->game().turnsPlayed())};
                records->add({questionsGameKey, {}, {result}, object, startedBelowTheRoot});
            });
    connect(records, &Records::changed, this, &QuestionsWiring::showScore);
    connect(m_round.get(), &LiveRound::started, this, &QuestionsWiring::showScore);
}

void QuestionsWiring::openFirstTree() {
    const QString played = profile().settings().value(unfinishedRoundSetting).toMap().value("file").toString();
    m_document->begin(QFileInfo::exists(played) ? played : m_document->ownPath());
}

QList<TreeDocumentPage*> QuestionsWiring::pages() const {
    QList<TreeDocumentPage*> built{m_treePage, m_questionsPage};
    built.removeAll(nullptr);
    return built;
}

TreeDocumentPage* QuestionsWiring::frontPage() const {
    return m_questionsPage && !m_questionsPage->isHidden() ? m_questionsPage : pages().constFirst();
}

TreeDocumentPage* QuestionsWiring::bringToFront() {
    if (frontPage()->window()->isVisible() && !frontPage()->isVisible())
        emit pageWanted("tree");
    return frontPage();
}

void QuestionsWiring::noteRecentFile(const QString& path) {
    QStringList paths = profile().settings().value(recentTreesSetting).toStringList();
    if (m_document->isOwn() || paths.value(0) == path)
        return;
    paths.removeAll(path);
    paths = (QStringList{path} + paths).mid(0, mostRecentTrees);
    profile().settings().setValue(recentTreesSetting, paths);
    for (const TreeDocumentPage* page : pages())
        page->fileActions().setRecentFiles(paths);
}

void QuestionsWiring::showScore() {
    if (!m_questionsPage)
        return;
    const Standing standing = profile().records().standing(profile().person(), questionsGameKey, {});
    m_questionsPage->setScore(standing.wins, standing.losses);
}

} // namespace parlor

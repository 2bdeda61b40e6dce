#include "app/games/QuestionsWiring.h"

#include "app/games/GameSounds.h"
#include "views/common/sound/Cues.h"
#include "views/questions/TreeFileActions.h"
#include "views/questions/editor/TreePage.h"
#include "views/questions/play/QuestionsPage.h"
#include "views/questions/play/QuestionsRecords.h"
#include "views/questions/workshop/TableDialog.h"
#include "views/questions/workshop/WorkshopActions.h"

namespace parlor {

namespace {

constexpr Setting<bool> forgivingSetting{"questions/forgiving", true};
const Setting<QString> questionsModeSetting{"questions/mode"};
const Setting<QStringList> recentTreesSetting{"questions/recentFiles"};
constexpr int mostRecentTrees = 8;

} // namespace

QList<PageEntry> QuestionsWiring::pages() {
    using enum PageEntry::Section;
    return {{"questions", Play, tr("20 Questions"), [this](QWidget&) { return createQuestionsPage(); }},
            {"tree", Study, tr("Question tree"), [this](QWidget&) { return createTreePage(); }}};
}

QList<GameStory> QuestionsWiring::stories() {
    return {QuestionsRecords::story()};
}

QList<RecordsTabEntry> QuestionsWiring::recordsTabs() {
    return {{tr("20 Questions"), [this](Page&) { return QuestionsRecords::tab(records(), m_worldRounds.memory()); }}};
}

void QuestionsWiring::openFile(const QString& path, bool reveal) {
    createModels();
    if (reveal)
        bringToFront();
    if (m_document->isRecovering(path))
        return;
    collectTypedText();
    if (!m_document->isModified() && !m_document->isSaving()) {
        m_document->open(path);
        return;
    }
    // At the start, the window must be up before a question can stand over it.
    QMetaObject::invokeMethod(this, [this, path] { bringToFront()->fileActions().open(path); }, Qt::QueuedConnection);
}

void QuestionsWiring::collectTypedText() {
    if (m_document)
        m_document->editor().collectTypedText();
}

void QuestionsWiring::whenSafeToQuit(const std::function<void()>& then) {
    collectTypedText();
    if (!m_document) {
        then();
        return;
    }
    m_document->whenSaved(this, [this, then] {
        if (!m_document->isModified()) {
            then();
            return;
        }
        bringToFront()->fileActions().whenSafe([this, then] {
            m_document->discardDraft();
            then();
        });
    });
}

void QuestionsWiring::leavePlayer() {
    if (m_round)
        m_modesLeft.insert(person().name, mode());
    m_round.reset();
    m_worldRounds.leavePlayer();
}

void QuestionsWiring::createModels() {
    if (m_round)
        return;
    const bool isFirstPlayer = !m_document;
    if (isFirstPlayer)
        m_document.emplace(profile().folder());
    m_round.emplace(*m_document, [this] { return records().rememberedReplies(); });
    m_round->setForgiving(settings().get(forgivingSetting));
    m_storedRound.setOwner(person());
    const std::optional<SavedRound> unfinished = m_storedRound.loadIfSound();
    m_round->setUnfinishedRound(unfinished);
    connectRound();
    const QString played = unfinished ? profile().folder().absoluteFilePath(unfinished->file) : QString();
    if (isFirstPlayer) {
        beginDocument(played);
        return;
    }
    if (played != m_document->path() && QFileInfo(played).isFile() && !m_document->isModified() &&
        !m_document->isSaving())
        m_document->open(played);
    setMode(m_modesLeft.value(person().name, mode()));
}

/// `played` is the tree of an unfinished round, if there is one.
void QuestionsWiring::beginDocument(const QString& played) {
    const bool unfinished = !played.isEmpty();
    connectDocument();
    connect(&records(), &Records::gameAdded, this, &QuestionsWiring::showScore);
    connect(&records(), &Records::playersChanged, this, &QuestionsWiring::showScore);
    if (settings().get(questionsModeSetting).isEmpty()) {
        const bool hasPlayedTrees = unfinished || QFileInfo::exists(m_document->ownPath());
        setMode(hasPlayedTrees ? QuestionsMode::Tree : QuestionsMode::World);
    }
    // Whoever opens or begins another tree means to play it.
    connect(&m_document->editor(), &TreeEditor::wasReset, this,
            [this, last = unfinished ? std::optional(played) : std::nullopt]() mutable {
                if (m_document->state() == TreeDocument::State::StandIn)
                    return;
                if (std::exchange(last, m_document->path()) != m_document->path() && !m_document->isOwn())
                    setMode(QuestionsMode::Tree);
            });
    m_document->begin(QFileInfo(played).isFile() ? played : m_document->ownPath());
}

void QuestionsWiring::connectDocument() {
    const TreeDocument* document = &*m_document;
    connect(document, &TreeDocument::fileUsed, this, &QuestionsWiring::noteRecentFile);
    // Queued, since at the start the window must be up before a dialog can stand over it.
    connect(
        document, &TreeDocument::tableOpened, this,
        [this](const QString& path) { bringToFront()->workshop().showTable()->openFile(path); }, Qt::QueuedConnection);
    connect(document, &TreeDocument::tablePasted, this,
            [this](const QString& text) { bringToFront()->workshop().showTable()->openText(text); });
    connect(document, &TreeDocument::noticed, this, &Wiring::noticed);
    connect(document, &TreeDocument::failed, this, &Wiring::failed);
    connect(document, &TreeDocument::changedOutside, this, [this] { bringToFront()->fileActions().resolveConflict(); });
    // Queued, since at the start the window must be up before a question can stand over it.
    connect(
        document, &TreeDocument::repairOffered, this,
        [this](const RepairOffer& offer) { bringToFront()->fileActions().offerRepair(offer); }, Qt::QueuedConnection);
}

void QuestionsWiring::connectRound() {
    const LiveRound* round = &*m_round;
    const auto save = [this] {
        if (const std::optional<SavedRound> unfinished = m_round->unfinishedRound())
            m_storedRound.save(*unfinished, Progress::UnderWay);
        else if (!m_round->isThinking())
            m_storedRound.clear();
    };
    connect(round, &LiveRound::changed, this, save);
    connect(round, &LiveRound::changed, this,
            whenRisen([round] { return std::ssize(round->game().turns()); }, [this] { soundReply(); }));
    connect(round, &LiveRound::failed, this, &Wiring::failed);
    connect(round, &LiveRound::forgivingChanged, this,
            [this](bool isForgiving) { settings().set(forgivingSetting, isForgiving); });
    connect(round, &LiveRound::repliesLearned, &records(), &Records::remember);
    connect(round, &LiveRound::finished, this,
            [this, save](const QString& object, bool personWon, bool startedBelowTheRoot) {
                const PlayerResult result{profile().person(), personWon ? Outcome::Win : Outcome::Loss,
                                          static_cast<double>(m_round->game().turnsPlayed())};
                save();
                m_storedRound.record({LiveRound::recordKind, {}, {result}, object, startedBelowTheRoot}, object);
            });
}

Page* QuestionsWiring::createQuestionsPage() {
    createModels();
    m_questionsPage = new QuestionsPage(*m_document, *m_round,
                                        {[this]() -> WorldRound& { return m_worldRounds.world(); },
                                         [this]() -> YouGuessRound& { return m_worldRounds.youGuess(); }},
                                        mode());
    cheerResults(*m_questionsPage, records(), LiveRound::recordKind);
    connect(m_questionsPage, &QuestionsPage::modeChosen, this, &QuestionsWiring::setMode);
    connect(m_questionsPage, &QuestionsPage::nodeWanted, this, [this](NodeId id) {
        emit pageWanted("tree");
        m_treePage->reveal(id);
    });
    showScore();
    showRecentFiles();
    return m_questionsPage;
}

Page* QuestionsWiring::createTreePage() {
    createModels();
    m_treePage = new TreePage(*m_document, *m_round);
    m_treePage->keepViewIn(settings());
    showRecentFiles();
    return m_treePage;
}

void QuestionsWiring::showRecentFiles() {
    for (const TreeDocumentPage* page : std::array<TreeDocumentPage*, 2>{m_treePage, m_questionsPage}) {
        if (page)
            page->fileActions().setRecentFiles(settings().get(recentTreesSetting));
    }
}

void QuestionsWiring::noteRecentFile(const QString& path) {
    QStringList paths = settings().get(recentTreesSetting);
    if (m_document->isOwn() || paths.value(0) == path)
        return;
    paths.removeAll(path);
    settings().set(recentTreesSetting, (QStringList{path} + paths).mid(0, mostRecentTrees));
    showRecentFiles();
}

TreeDocumentPage* QuestionsWiring::bringToFront() {
    if (m_questionsPage && !m_questionsPage->isHidden())
        return m_questionsPage;
    emit pageWanted("tree");
    return m_treePage;
}

QuestionsMode QuestionsWiring::mode() const {
    const QStringList keys(questionsModeKeys.begin(), questionsModeKeys.end());
    return static_cast<QuestionsMode>(std::max<qsizetype>(0, keys.indexOf(settings().get(questionsModeSetting))));
}

void QuestionsWiring::setMode(QuestionsMode mode) {
    settings().set(questionsModeSetting, questionsModeKeys.at(static_cast<std::size_t>(mode)));
    if (m_questionsPage)
        m_questionsPage->setMode(mode);
    showScore();
}

void QuestionsWiring::soundReply() {
    for (const Page* page : std::array<Page*, 2>{m_treePage, m_questionsPage}) {
        // A round that is played again while its page is built is not heard, as that page is not yet on show.
        if (page)
            playSound(*page, Sound::Reply);
    }
}

void QuestionsWiring::showScore() {
    if (!m_questionsPage)
        return;
    const Standing standing = records().standing(profile().person(), LiveRound::recordKind, recordVariantOf(mode()));
    m_questionsPage->setScore(standing.wins, standing.losses);
}

} // namespace parlor

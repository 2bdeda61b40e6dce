#pragma once

#include "app/games/Wiring.h"
#include "app/games/WorldRounds.h"
#include "models/questions/document/LiveRound.h"
#include "models/questions/world/play/QuestionsMode.h"
#include "models/records/StoredState.h"

#include <QPointer>

namespace parlor {

class QuestionsPage;
class TreeDocumentPage;
class TreePage;

/// Joins the question tree and the rounds to their two pages, the stored round and the records.
class QuestionsWiring : public Wiring {
    Q_OBJECT

public:
    using Wiring::Wiring;

    QList<PageEntry> pages() override;
    QList<RecordsTabEntry> recordsTabs() override;
    QList<GameStory> stories() override;
    void openFile(const QString& path, bool reveal) override;
    void collectTypedText() override;
    void whenSafeToQuit(const std::function<void()>& then) override;
    void leavePlayer() override;

private:
    void createModels();
    void beginDocument(const QString& played);
    void connectDocument();
    void connectRound();
    Page* createQuestionsPage();
    Page* createTreePage();
    void showRecentFiles();
    void noteRecentFile(const QString& path);
    TreeDocumentPage* bringToFront();
    QuestionsMode mode() const;
    void setMode(QuestionsMode mode);
    void showScore();
    void soundReply();

    StoredState<SavedRound> m_storedRound{records(), "questions/round"};
    WorldRounds m_worldRounds{profile(), [this] { soundReply(); }};
    std::optional<TreeDocument> m_document;
    std::optional<LiveRound> m_round;
    QHash<QString, QuestionsMode> m_modesLeft; ///< by the name of each player who has given way to another
    QPointer<QuestionsPage> m_questionsPage;
    QPointer<TreePage> m_treePage;
};

} // namespace parlor

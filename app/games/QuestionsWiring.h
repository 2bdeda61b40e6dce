#pragma once

#include "app/games/Wiring.h"

#include <QPointer>

#include <memory>

namespace parlor {

class LiveRound;
class QuestionsPage;
class TreeDocument;
class TreeDocumentPage;
class TreePage;

/// Joins the question tree to its two pages, the settings and the records.
class QuestionsWiring : public Wiring {
    Q_OBJECT

public:
    explicit QuestionsWiring(Profile& profile);
    ~QuestionsWiring() override;

    Page* createPage(const QString& key) override;
    bool mayClose(const std::function<void()>& closeAgain) override;
    /// One of the two pages is showing when this is called.
    void openFile(const QString& path);

private:
    void createModels();
    void connectRecords();
    void openFirstTree();
    QList<TreeDocumentPage*> pages() const;
    TreeDocumentPage* frontPage() const;
    TreeDocumentPage* bringToFront();
    void noteRecentFile(const QString& path);
    void showScore();

    std::unique_ptr<TreeDocument> m_document;
    std::unique_ptr<LiveRound> m_round;
    QPointer<QuestionsPage> m_questionsPage;
    QPointer<TreePage> m_treePage;
    bool m_closingIsAgreed = false;
};

} // namespace parlor

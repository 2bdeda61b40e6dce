#pragma once

#include "app/games/Wiring.h"
#include "models/poker/advisor/DrawAdvisor.h"
#include "models/poker/lab/ProbabilityLab.h"
#include "models/records/StoredState.h"

#include <QPointer>

namespace parlor {

/// Joins the poker odds and the draw advisor to their pages, their stored state and the records.
class PokerStudyWiring : public Wiring {
    Q_OBJECT

public:
    using Wiring::Wiring;

    QList<PageEntry> pages() override;
    QList<RecordsTabEntry> recordsTabs() override;
    QList<GameStory> stories() override;
    void collectTypedText() override;
    void whenSafeToQuit(const std::function<void()>& then) override;
    void leavePlayer() override { m_advisor.reset(); }

private:
    void createLab();
    Page* createOddsPage(QWidget& window);
    void createAdvisor();
    Page* createAdvisorPage(QWidget& window);
    QList<GameRecord> latestPractice() const;
    void recordPractice(const GradedHold& grade);

    StoredState<SavedAdvisor> m_storedAdvisor{records(), "advisor"};
    StoredState<TallySheet> m_storedTallies{records(), "odds/tallies"};
    std::optional<ProbabilityLab> m_lab;
    std::optional<DrawAdvisor> m_advisor;
    QPointer<QWidget> m_oddsPage;
};

} // namespace parlor

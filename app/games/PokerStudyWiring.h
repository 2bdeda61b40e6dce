#pragma once

#include "app/games/Wiring.h"

class QAction;

namespace parlor {

class CardPainter;
class DrawAdvisor;
class OddsFiles;
struct GradedHold;

/// Joins poker's models to their pages, the settings and the records.
class PokerStudyWiring : public Wiring {
    Q_OBJECT

public:
    using Wiring::Wiring;

    Page* createPage(const QString& key) override;
    bool mayClose(const std::function<void()>& closeAgain) override;
    /// The one painter of all poker's pages, so that they share its colours and its cache.
    const CardPainter& cardPainter();

private:
    Page* createOddsPage();
    Page* createAdvisorPage();
    DrawAdvisor* restoreAdvisor();
    void recordPractice(const GradedHold& grade, const QString& payTable);
    /// Gives a checkable action the state that it had last time, and stores it from now on.
    void remember(QAction* action, const QString& key);

    CardPainter* m_cardPainter = nullptr;
    OddsFiles* m_oddsFiles = nullptr;
};

} // namespace parlor

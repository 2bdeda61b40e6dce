#pragma once

#include "models/common/Result.h"
#include "models/records/GameRecord.h"
#include "views/common/Page.h"

class QLineEdit;

namespace parlor {

class CardPainter;
class DrawAdvisor;
class HeldCardsView;
class HoldsPanel;
class PayTablePanel;
class PickPanel;
class PracticePanel;
class RoundReviewView;

/// The draw advisor: what to keep of five cards, and practice at choosing.
class AdvisorPage : public Page {
    Q_OBJECT

public:
    AdvisorPage(DrawAdvisor& advisor, const CardPainter& cards, QWidget* parent = nullptr);

    QString helpText() const override;
    /// The person's practice so far under the current pay table; a score is what a hold gave up.
    void showStanding(const Standing& standing);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addCommands(const CardPainter& cards);
    void layOut();
    void toggleHeld(int place);
    void advance();
    /// Follows the field as far as it makes sense; a failure says why it does not.
    Status readTypedHand();
    void showAdvisor();
    void showAdvice();
    void showPractice();
    void showReview();

    DrawAdvisor& m_advisor;
    HeldCardsView* m_hand;
    PickPanel* m_deck;
    PracticePanel* m_side;
    PayTablePanel* m_pays;
    HoldsPanel* m_holds;
    QWidget* m_play;
    RoundReviewView* m_review;
    QLineEdit* m_typed;
    QAction* m_advance;
    QAction* m_practice;
    bool m_isReadingTyped = false;
};

} // namespace parlor

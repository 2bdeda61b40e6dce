#pragma once

#include "models/common/Random.h"
#include "models/poker/advisor/PayTableStudy.h"
#include "models/poker/advisor/SavedAdvisor.h"
#include "models/records/GameRecord.h"

namespace parlor {

/// A hand, a pay table, and what each hold is worth. In practice it keeps its advice back until the person has chosen,
/// and a round of practice ends with a review.
class DrawAdvisor : public QObject {
    Q_OBJECT

public:
    static constexpr RecordKind recordKind{"draw-practice"};

    enum class Mode { Advising, Asking, Graded, Reviewing };

    /// Gives the person's latest records of recordKind.
    using History = std::function<QList<GameRecord>()>;

    /// Begins with a random hand.
    DrawAdvisor(std::uint64_t seed, const PayTable& payTable, History history = {}, QObject* parent = nullptr);

    Mode mode() const { return m_mode; }
    bool isPractising() const { return m_mode == Mode::Asking || m_mode == Mode::Graded; }
    const PokerHand& hand() const { return m_hand; }
    /// Best first. Empty while the hand is not full, and while Asking or Reviewing.
    const QList<Hold>& holds() const { return m_holds; }
    /// The cards marked as held, as in Hold::places.
    unsigned held() const { return m_held; }
    /// The place in holds() of the marked cards; -1 if holds() is empty.
    int heldRow() const;
    /// Why the best hold is the best, compared with the marked one; empty if holds() is.
    QString reason() const;

    const PayTable& payTable() const { return m_study.payTable(); }
    const VideoPoker& game() const { return payTable().game(); }
    PayTableStudy& study() { return m_study; }
    /// What the records call the pay table.
    QString variant() const;

    /// Meaningful while Graded.
    const GradedHold& grade() const { return m_grade; }
    const PracticeRound& round() const { return m_round; }
    /// Whether the hand in practice is a mistake from the review, which counts for no record.
    bool isSecondTry() const { return m_retried.has_value(); }
    PracticeFocus focus() const { return m_focus; }
    /// Whether the history has a mistake in this game, for PracticeFocus::OwnMistakes to go by.
    bool knowsMistakes() const { return !pastMistakes().isEmpty(); }

    /// Shows advice for `hand`, which need not be full, and leaves practice.
    void advise(const PokerHand& hand);
    /// Takes `card` out of the hand, or adds it; in a full hand, it replaces the one at `selectedPlace`.
    void pick(Card card, int selectedPlace);
    /// Asks for the person's hold of a full hand.
    void ask(const PokerHand& hand);
    /// The next step: a new hand to advise on, the grade, the next hand to ask about, the review, or the review's end.
    void goOn();
    /// Turning it on begins a round. Turning it off leads to the review, if there is a mistake to review.
    void setPractising(bool practising);
    void setFocus(PracticeFocus focus);
    /// From the review, asks again about that one of the round's hands.
    void tryAgain(int placeInRound);

    void setHeld(unsigned places);
    void toggleHeld(int place) { setHeld(m_held ^ 1U << place); }
    /// Grades the marked cards, once for each hand asked about.
    void submit();

    /// A round belongs to its pay table, so this begins a new one.
    void setPayTable(const PayTable& payTable);

    SavedAdvisor save() const;
    void restore(const SavedAdvisor& saved);

signals:
    /// The mode, the hand, the holds or the pay table are new.
    void changed();
    void heldChanged();
    /// Not for a second try.
    void graded(const parlor::GradedHold& grade);

private:
    QStringList pastMistakes() const;
    PokerHand practiceHand();
    void review();
    void reconsider();

    Random m_random;
    History m_history;
    PayTableStudy m_study;
    Mode m_mode = Mode::Advising;
    PokerHand m_hand;
    QList<Hold> m_holds;
    unsigned m_held = 0;
    GradedHold m_grade;
    PracticeFocus m_focus = PracticeFocus::AnyHand;
    PracticeRound m_round;
    std::optional<int> m_retried;
};

} // namespace parlor

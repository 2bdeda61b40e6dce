#pragma once

#include "models/common/BackgroundJob.h"
#include "models/common/Random.h"
#include "models/poker/draw/Hold.h"
#include "models/records/GameRecord.h"

#include <QVariantMap>

namespace parlor {

/// A hold that the person made in practice, beside the best one.
struct GradedHold {
    PokerHand hand;
    Hold chosen;
    Hold best;

    /// The expected payout that the hold gave up, for a stake of 1.
    double cost() const { return best.expectedPay - chosen.expectedPay; }
    bool isBest() const { return cost() == 0; }
};

/// What the advisor keeps from one start to the next.
struct SavedAdvisor {
    PayTable payTable;
    bool isPractising = false;
    PokerHand hand; ///< counts only if it is full

    QVariantMap toMap() const;
    /// What cannot be read is left at its default.
    static Result<SavedAdvisor> fromMap(const QVariantMap& map);
};

/// A hand, a pay table, and what each hold is worth. In practice it keeps its advice back until the person has chosen.
class DrawAdvisor : public QObject {
    Q_OBJECT

public:
    static constexpr RecordKind recordKind{"draw-practice"};

    enum class Mode { Advising, Asking, Graded };

    /// Begins with a random hand.
    DrawAdvisor(std::uint64_t seed, const PayTable& payTable, QObject* parent = nullptr);

    Mode mode() const { return m_mode; }
    const PokerHand& hand() const { return m_hand; }
    /// Best first. Empty while the hand is not full, and while Asking.
    const QList<Hold>& holds() const { return m_holds; }
    /// The cards marked as held, as in Hold::places.
    unsigned held() const { return m_held; }
    /// The place in holds() of the marked cards; -1 if holds() is empty.
    int heldRow() const;
    const PayTable& payTable() const { return m_payTable; }
    const VideoPoker& game() const { return m_payTable.game(); }
    /// The pay table's return under perfect play; nothing while it is being worked out.
    std::optional<double> payback() const { return m_payback; }
    /// Meaningful while Graded.
    const GradedHold& grade() const { return m_grade; }

    /// Shows advice for `hand`, which need not be full, and leaves practice.
    void advise(const PokerHand& hand);
    /// Takes `card` out of the hand, or adds it; after a full hand, it begins a new one.
    void pick(Card card);
    /// Asks for the person's hold of a full hand.
    void ask(const PokerHand& hand);
    /// Deals a random hand, to advise on or, in practice, to ask about.
    void deal();
    void setPractising(bool practising);

    void setHeld(unsigned places);
    void toggleHeld(int place) { setHeld(m_held ^ 1U << place); }
    /// Grades the marked cards, once for each hand asked about.
    void submit();

    void setPayTable(const PayTable& payTable);

    SavedAdvisor save() const;
    void restore(const SavedAdvisor& saved);

signals:
    /// The mode, the hand, the holds or the pay table are new.
    void changed();
    void heldChanged();
    void paybackChanged();
    void graded(const parlor::GradedHold& grade);
    /// The return could not be worked out.
    void failed(const QString& message);

private:
    PokerHand randomHand();
    void reconsider();
    void workOutPayback();

    Random m_random;
    Mode m_mode = Mode::Advising;
    PokerHand m_hand;
    PayTable m_payTable;
    QList<Hold> m_holds;
    unsigned m_held = 0;
    GradedHold m_grade;
    std::optional<double> m_payback;
    BackgroundJob m_paybackJob{[this](const QString& reason) { emit failed(reason); }};
};

} // namespace parlor

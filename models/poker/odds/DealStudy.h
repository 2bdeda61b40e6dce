#pragma once

#include "models/poker/odds/DealOrder.h"
#include "models/poker/odds/HandFileJob.h"
#include "models/poker/odds/LiveDeal.h"

namespace parlor {

/// All that the odds page's first view shows: the deal that is asked for, the hands so far, and the file under way.
class DealStudy : public QObject {
    Q_OBJECT

public:
    /// Begins a first deal, so that there is something to see. `newSeed` is asked whenever the order names none.
    explicit DealStudy(std::function<std::uint64_t()> newSeed);

    const DealOrder& order() const { return m_order; }
    /// Ends a deal of another order, and keeps its hands.
    void setOrder(const DealOrder& order);
    void dealAnew();
    /// Goes on from the hands that are shown; after a file's, from none.
    void dealMore(qint64 hands);
    /// Step by step, a deal has no end, and one that has ended gives way to an empty one.
    void setPace(LiveDeal::Pace pace);
    /// Gives up the file under way, or else ends the deal.
    void stop();

    LiveDeal& deal() { return m_deal; }
    HandFileJob& files() { return m_files; }
    /// Where the hands came from, unless they have a seed.
    QString fileName() const { return m_fileName; }
    /// Of the file under way, or else of a deal that has an end.
    std::optional<double> progress() const;
    /// Does nothing for hands that were not dealt from a seed.
    void saveLog(const QString& path);

    /// The kind of hand that is being looked at.
    HandCategory category() const { return m_category; }
    void setCategory(HandCategory category);

    ExactValues exactValues() const { return m_exactValues; }
    /// Hiding them begins an empty deal, step by step, since many hands would give them away.
    void setExactValues(ExactValues exact);

signals:
    void exactValuesChanged();
    void paceChanged();
    void categoryChanged();
    void noticed(const QString& message);
    void failed(const QString& message);

private:
    HandSource newSource() const;
    bool isStepping() const { return m_deal.pace() == LiveDeal::Pace::OneAtATime; }

    std::function<std::uint64_t()> m_newSeed;
    DealOrder m_order;
    HandCategory m_category = HandCategory::Flush;
    ExactValues m_exactValues = ExactValues::Shown;
    QString m_fileName;
    LiveDeal m_deal;
    HandFileJob m_files;
};

} // namespace parlor

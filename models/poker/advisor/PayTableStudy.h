#pragma once

#include "models/common/BackgroundJob.h"
#include "models/poker/draw/PurseOutlook.h"
#include "models/poker/draw/strategy/StrategyCard.h"

namespace parlor {

/// What is worked out about a pay table, in the background. Each part is missing until it is ready.
class PayTableStudy : public QObject {
    Q_OBJECT

public:
    explicit PayTableStudy(const PayTable& payTable);

    const PayTable& payTable() const { return m_payTable; }
    const std::optional<PerfectPlay>& play() const { return m_play; }
    /// From 100 to 10,000 hands.
    const QList<PurseOutlook>& purse() const { return m_purse; }
    const std::optional<StrategyCard>& card() const { return m_card; }

    /// Starts on the return alone.
    void setPayTable(const PayTable& payTable);
    /// Starts on the purse and the card too, for this pay table.
    void askForDetails();

signals:
    void playChanged();
    void purseChanged();
    void cardChanged();
    void failed(const QString& message);

private:
    void workOutPurse();

    PayTable m_payTable;
    std::optional<PerfectPlay> m_play;
    QList<PurseOutlook> m_purse;
    std::optional<StrategyCard> m_card;
    bool m_wantsDetails = false;
    BackgroundJob m_playJob{[this](const QString& reason) { emit failed(reason); }};
    BackgroundJob m_cardJob{[this](const QString& reason) { emit failed(reason); }};
};

} // namespace parlor

#include "models/poker/advisor/PayTableStudy.h"

namespace parlor {

PayTableStudy::PayTableStudy(const PayTable& payTable) {
    setPayTable(payTable);
}

void PayTableStudy::setPayTable(const PayTable& payTable) {
    m_payTable = payTable;
    m_play.reset();
    m_purse.clear();
    m_card.reset();
    m_wantsDetails = false;
    m_cardJob.cancel();
    m_playJob.start([payTable](JobControl&) { return PerfectPlay::of(payTable); },
                    [this](const PerfectPlay& play) {
                        m_play = play;
                        if (m_wantsDetails)
                            workOutPurse();
                        emit playChanged();
                    });
    emit playChanged();
    emit purseChanged();
    emit cardChanged();
}

void PayTableStudy::askForDetails() {
    if (std::exchange(m_wantsDetails, true))
        return;
    if (m_play)
        workOutPurse();
    m_cardJob.start([payTable = m_payTable](JobControl&) { return StrategyCard::of(payTable); },
                    [this](const StrategyCard& card) {
                        m_card = card;
                        emit cardChanged();
                    });
}

void PayTableStudy::workOutPurse() {
    m_playJob.start(
        [payTable = m_payTable, play = *m_play](JobControl& control) {
            QList<PurseOutlook> purse;
            for (const int hands : {100, 200, 400, 700, 1000, 2000, 4000, 7000, 10'000}) {
                if (!control.stop)
                    purse.append(PurseOutlook::after(hands, payTable, play));
            }
            return purse;
        },
        [this](const QList<PurseOutlook>& purse) {
            m_purse = purse;
            emit purseChanged();
        });
}

} // namespace parlor

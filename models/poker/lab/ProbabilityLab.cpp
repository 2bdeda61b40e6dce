#include "models/poker/lab/ProbabilityLab.h"

namespace parlor {

ProbabilityLab::ProbabilityLab(const std::function<std::uint64_t()>& newSeed)
    : m_newSeed(newSeed), m_study(newSeed), m_whatIf([this] { return seed(); }), m_fairGame(newSeed) {
    connect(&m_study, &DealStudy::noticed, this, &ProbabilityLab::noticed);
    connect(&m_study, &DealStudy::failed, this, &ProbabilityLab::failed);
    connect(&m_runs, &ManyRuns::failed, this, &ProbabilityLab::failed);
    connect(&m_whatIf, &WhatIf::failed, this, &ProbabilityLab::failed);
    connect(&m_fairGame, &FairGame::failed, this, &ProbabilityLab::failed);
    connect(&m_study, &DealStudy::exactValuesChanged, this,
            [this] { m_tallies.setExactValues(m_study.exactValues()); });
}

void ProbabilityLab::setSubject(Subject subject) {
    if (std::exchange(m_subject, subject) != subject)
        emit subjectChanged();
}

HandSource ProbabilityLab::newSource() {
    const OddsSample sample = exactSample();
    return {seed(), sample.cardsPerHand, sample.deck};
}

OddsSample ProbabilityLab::exactSample() {
    if (m_subject != Subject::WhatIfDeck)
        return OddsSample::empty(m_subject == Subject::FiveCards ? 5 : 7);
    if (!m_whatIf.sample().seed)
        m_whatIf.dealAgain();
    const OddsSample& dealt = m_whatIf.sample();
    return {dealt.cardsPerHand, {}, {}, dealt.exact, {}, {}, dealt.deck};
}

} // namespace parlor

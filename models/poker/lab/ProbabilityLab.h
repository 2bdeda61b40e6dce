#pragma once

#include "models/poker/lab/FairGame.h"
#include "models/poker/lab/WhatIf.h"
#include "models/poker/lab/runs/ManyRuns.h"
#include "models/poker/lab/tally/ClassTallies.h"
#include "models/poker/odds/DealStudy.h"

namespace parlor {

/// All that the tabs of the odds page show, so that a lesson outlives its window.
class ProbabilityLab : public QObject {
    Q_OBJECT

public:
    /// The hands that Why and Many runs are about.
    enum class Subject { FiveCards, SevenCards, WhatIfDeck };

    explicit ProbabilityLab(const std::function<std::uint64_t()>& newSeed);

    DealStudy& study() { return m_study; }
    ManyRuns& runs() { return m_runs; }
    WhatIf& whatIf() { return m_whatIf; }
    FairGame& fairGame() { return m_fairGame; }
    ClassTallies& tallies() { return m_tallies; }

    Subject subject() const { return m_subject; }
    void setSubject(Subject subject);
    /// Of the subject, with the seed that the first tab was given or else a new one.
    HandSource newSource();
    std::uint64_t newSeed() const { return m_newSeed(); }
    /// Of the subject, with no hands dealt.
    OddsSample exactSample();

    /// The tab that is open.
    int tab() const { return m_tab; }
    void setTab(int tab) { m_tab = tab; }

signals:
    void subjectChanged();
    void noticed(const QString& message);
    void failed(const QString& message);

private:
    std::uint64_t seed() const { return m_study.order().seed ? *m_study.order().seed : m_newSeed(); }

    std::function<std::uint64_t()> m_newSeed;
    Subject m_subject = Subject::FiveCards;
    int m_tab = 0;
    DealStudy m_study;
    ManyRuns m_runs;
    WhatIf m_whatIf;
    FairGame m_fairGame;
    ClassTallies m_tallies;
};

} // namespace parlor
